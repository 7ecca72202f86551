"""Rewrites the generated parts of the Markdown pages, or checks that none is stale."""

import argparse
import difflib
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from directive import BookError
from links import dead_links
from page import Page, chapters, render
from session import Scratch


def readings(top: Path) -> list[list[Path]]:
    """Every page, in groups that share a scratch folder: the README and the book are one."""
    book = [*top.glob("README.md"), *chapters(top)]
    others = {*top.glob("chapters/**/*.md"), *top.glob("docs/**/*.md"), *top.glob("traces/*.md")}
    return [book] + [[path] for path in sorted(others - set(book))]


def settle(path: Path, fresh: str, check: bool) -> Iterator[str]:
    """Writes a file if it has changed; or, when checking, complains of the change."""
    old = path.read_text(encoding="utf-8") if path.exists() else ""
    if old == fresh:
        return
    if check:
        changes = list(difflib.unified_diff(old.split("\n"), fresh.split("\n"), n=1, lineterm=""))
        yield "\n".join([f" {path.name} is stale; the target 'refresh' mends it", *changes[2:30]])
    else:
        path.parent.mkdir(exist_ok=True)
        path.write_text(fresh, encoding="utf-8")
        print(f"refreshed {path}")


def refresh_page(page: Page, wanted: bool, check: bool) -> Iterator[str]:
    """Complaints about a page. One that is not wanted only has its commands run."""
    try:
        fresh, complaints = render(page, page.path.read_text(encoding="utf-8"))
    except BookError as error:
        if wanted:
            yield str(error)
        return
    if wanted:
        yield from complaints
        for path, text in {**page.pictures, page.path: fresh}.items():
            yield from settle(path, text, check)
        yield from dead_links(page.top, page.path, fresh)


def refresh_reading(top: Path, build: Path, pages: list[Path], wanted: set[Path],
                    check: bool) -> Iterator[str]:
    """Complaints about a group of pages, which is read up to the last one that is wanted."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = cache(lambda: Scratch(top, build, Path(folder) / "clone"))
        for number, path in enumerate(pages):
            if wanted.intersection(pages[number:]):
                page = Page(path, top, build, Path(folder), scratch)
                for complaint in refresh_page(page, path in wanted, check):
                    yield f"{path.relative_to(top)}:{complaint}"


def main() -> int:
    """Exits with 1 if anything is left to mend."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="only these (default: all)")
    parser.add_argument("--check", action="store_true", help="change nothing; fail if stale")
    parser.add_argument("--top", type=Path, default=Path(__file__).parents[2])
    parser.add_argument("--build", type=Path, help="the build folder (default: TOP/build)")
    args = parser.parse_args()
    top = args.top.resolve()
    build = (args.build or top / "build").resolve()
    groups = readings(top)
    known = {path for group in groups for path in group}
    wanted = {path.resolve() for path in args.pages} or known
    if wanted - known:
        parser.error(f"{min(wanted - known)} is not a page of the book or the manual")
    if not (build / "bingo").exists():
        parser.error(f"{build} holds no bingo: build it first")
    complaints = [complaint for group in groups
                  for complaint in refresh_reading(top, build, group, wanted, args.check)]
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
