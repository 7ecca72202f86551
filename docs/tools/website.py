"""Builds the site: the book, the manual, the API reference, the source and the simulator."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from html import escape
from pathlib import Path

from convert import Converter
from links import SIMULATOR, dead_site_links, resolve
from page import chapters
from search import extend_search

TOP = Path(__file__).resolve().parents[2]
SETTINGS = """
@INCLUDE = Doxyfile
OUTPUT_DIRECTORY = "{site.parent}"
HTML_OUTPUT = "{site.name}"
INPUT += "{stage}"
FILE_PATTERNS += *.md
STRIP_FROM_PATH += "{stage}"
USE_MDFILE_AS_MAINPAGE = "{stage}/index.md"
LAYOUT_FILE = docs/site/layout.xml
HTML_EXTRA_STYLESHEET = "{theme}/doxygen-awesome.css" "{theme}/doxygen-awesome-sidebar-only.css"
HTML_EXTRA_STYLESHEET += docs/site/book.css
TOC_INCLUDE_HEADINGS = 0
"""


class Site:
    """The folder being built, and the place in it of each file of the project."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.book = {path: f"book-{path.stem}" for path in chapters(TOP)}
        self.manual = {path: f"manual-{path.stem}" for path in sorted(TOP.glob("docs/*.md"))}
        self.labels = {TOP / "README.md": "index", TOP / "chapters/README.md": "book",
                       **self.book, **self.manual}

    def address(self, page: Path, link: str) -> str:
        """Where a page's link leads on the site. Doxygen has yet to name the source files."""
        place = resolve(page, link)
        if not place:
            return link
        target, anchor = place
        if target == TOP / SIMULATOR:
            return f"simulator.html#{anchor}"
        if label := self.labels.get(target):
            return f"{label}.html#{label}-{anchor}" if anchor else f"{label}.html"
        if target.is_relative_to(TOP / "src") and target.suffix in (".c", ".h"):
            line = re.match(r"L(\d+)", anchor)
            return f"source:{target.relative_to(TOP)}" + (f"#l{int(line[1]):05}" if line else "")
        return self.copy(target) if target.exists() else link

    def copy(self, path: Path) -> str:
        """Puts a file on the site under a name that a browser shows; for a folder, a list."""
        suffix = ".html" if path.is_dir() else "" if path.suffix in (".svg", ".png") else ".txt"
        name = "-".join(("file", *path.relative_to(TOP).parts)).removesuffix(".txt") + suffix
        if path.is_dir():
            items = "".join(f'<li><a href="{self.copy(child)}">{escape(child.name)}</a>'
                            for child in sorted(path.iterdir())
                            if not child.name.startswith((".", "__")) and child.suffix != ".db")
            (self.folder / name).write_text(
                '<!doctype html><meta charset="utf-8"><link rel="stylesheet" '
                f'href="doxygen-awesome.css"><title>{path.name}</title><ul>{items}</ul>')
        else:
            shutil.copyfile(path, self.folder / name)
        return name

    def stage(self, folder: Path) -> None:
        """Writes every page as Doxygen reads it. Sub-pages give the sidebar its order."""
        pages = {label: Converter(label, partial(self.address, path))
                 .convert(path.read_text(encoding="utf-8"))
                 for path, label in self.labels.items() if path.exists()}
        for label in self.book.values():
            pages["book"] = re.sub(rf'<a href="{label}.html">(\d+\. )%?(.*?)</a>',
                                   rf'\\subpage {label} "\1\2"', pages["book"], count=1)
        pages["manual"] = "# The manual {#manual}\n\n" + "".join(
            f"- \\subpage {label}\n" for label in self.manual.values())
        for label, text in pages.items():
            # Doxygen labels the main page itself.
            (folder / f"{label}.md").write_text(text.replace(" {#index}", ""), encoding="utf-8")

    def link_sources(self) -> None:
        """Fills in the names that Doxygen has given to the source files."""
        pages = {page: page.read_text(encoding="utf-8") for page in self.folder.glob("*.html")}
        names = {title[1]: page.name for page, text in pages.items()
                 if (title := re.search(r"(\S+) Source File</title>", text))}
        for page, text in pages.items():
            page.write_text(re.sub(r'(?<=href=")source:([^"#]+)',
                                   lambda link: names.get(link[1], link[1]), text), "utf-8")


def build(folder: Path, bingo: Path, doxygen: str, theme: Path) -> list[str]:
    """Builds the site in an empty folder, and returns what is wrong with it."""
    site = Site(folder)
    with tempfile.TemporaryDirectory() as temporary:
        stage = Path(temporary).resolve()
        site.stage(stage)
        settings = SETTINGS.format(site=folder, stage=stage, theme=theme)
        if subprocess.run([doxygen, "-"], input=settings.encode(), cwd=TOP, check=False).returncode:
            return ["Doxygen has warned"]
    site.link_sources()
    extend_search(folder, site.book | site.manual)
    if subprocess.run([bingo, "replay", "traces/classroom.txt", "--html",
                       folder / "simulator.html"], cwd=TOP, check=False).returncode:
        return ["the simulator could not be made"]
    return list(dead_site_links(folder))


def main() -> int:
    """Exits with 1 on any warning or dead link."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, or an earlier site to replace")
    parser.add_argument("--bingo", type=Path, required=True)
    parser.add_argument("--doxygen", default="doxygen")
    parser.add_argument("--theme", type=Path, required=True, help="doxygen-awesome-css's folder")
    args = parser.parse_args()
    folder = args.folder.resolve()
    stamp = folder / ".site"
    if stamp.exists():
        shutil.rmtree(folder)
    elif folder.exists():
        parser.error(f"{folder} is there already, and is not a site that this tool made")
    folder.mkdir(parents=True)
    stamp.touch()
    complaints = build(folder, args.bingo.resolve(), args.doxygen, args.theme.resolve())
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    if not complaints:
        print(f"Open {folder / 'index.html'}")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
