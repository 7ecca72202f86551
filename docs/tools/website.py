"""Builds the site: the book, the manual, the API reference, the source and the simulator.

The pages are converted and staged in a temporary folder, and Doxygen makes HTML of them. The frame
round each page and all of its style come from docs/site, so Doxygen's version hardly shows.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from html import escape
from pathlib import Path
from typing import NoReturn

from convert import Converter, raw
from directive import BookError
from edition import SOLUTIONS, site_edition
from links import LINES, SIMULATOR, dead_site_links, resolve
from page import Page, chapters, title_of
from reference import finish_pages, read_symbols
from search import write_search

TOP = Path(__file__).resolve().parents[2]
LUNR = TOP / "node_modules/lunr/lunr.min.js"
BOOK_SOURCES = ["chapters/examples", "chapters/exercises", SOLUTIONS]
SETTINGS = """
@INCLUDE = Doxyfile
OUTPUT_DIRECTORY = "{site.parent}"
HTML_OUTPUT = "{site.name}"
INPUT += "{stage}" {sources}
FILE_PATTERNS += *.page
EXTENSION_MAPPING = page=md
STRIP_FROM_PATH += "{stage}"
USE_MDFILE_AS_MAINPAGE = "{stage}/index.page"
GENERATE_TAGFILE = "{stage}/tags.xml"
HTML_HEADER = "{stage}/header.html"
HTML_FOOTER = docs/site/footer.html
HTML_EXTRA_FILES = docs/site/book.css docs/site/reference.css docs/site/book.js docs/site/search.js
HTML_INDEX_NUM_ENTRIES = 0
TOC_INCLUDE_HEADINGS = 0
DISABLE_INDEX = YES
GENERATE_TREEVIEW = NO
SEARCHENGINE = NO
SOURCE_TOOLTIPS = NO
"""
SEARCH_FORM = ('<form action="search.html" role="search"><input type="search" name="q" '
               'placeholder="Search" aria-label="Search"></form>')
SEARCH_PAGE = ('<p id="search-count" role="status"></p><ol id="search-results"></ol>'
               '<script src="lunr.js"></script><script src="search-entries.js"></script>'
               '<script src="search.js"></script>')


def no_commands() -> NoReturn:
    """Stands for a page's scratch folder: the site shows the outputs that the page holds."""
    raise BookError("the site runs no commands")


def link_list(pages: dict[Path, str]) -> str:
    """A list that links to pages by their titles."""
    items = [f'<li><a href="{label}.html">{escape(title_of(path).replace("`", ""))}</a></li>'
             for path, label in pages.items()]
    return f"<ul>{''.join(items)}</ul>"


def size_of(svg: str) -> str:
    """The attributes that keep a picture's room free while it loads."""
    size = re.search(r'width="\d+" height="\d+"', svg)
    if not size:
        raise BookError("a picture must start with its width and height")
    return size[0]


class Site:
    """The folder being built, and the place in it of each file of the project."""

    def __init__(self, folder: Path, with_solutions: bool = True) -> None:
        self.folder = folder
        self.with_solutions = with_solutions
        unnumbered = set(TOP.glob("chapters/*.md")) - {*chapters(TOP), TOP / "chapters/README.md"}
        self.book = {path: f"book-{path.stem}" for path in chapters(TOP) + sorted(unnumbered)}
        self.manual = {path: f"manual-{path.stem}" for path in sorted(TOP.glob("docs/*.md"))}
        self.labels = {TOP / "README.md": "index", TOP / "chapters/README.md": "book",
                       **self.book, **self.manual}
        self.narrow_pictures: dict[Path, str] = {}
        self.made: dict[str, str] = {}  # The pages that no Markdown file stands behind, by label.

    def add_page(self, label: str, title: str, html: str) -> str:
        """Makes a page of some HTML, and returns its address."""
        self.made[label] = f"# {title} {{#{label}}}\n{raw(html)}"
        return f"{label}.html"

    def is_left_out(self, path: Path) -> bool:
        """Whether a file or folder is kept off this site."""
        return not self.with_solutions and path.is_relative_to(TOP / SOLUTIONS)

    def address(self, page: Path, link: str) -> str | None:
        """Where a page's link leads on the site, or None if its target is left out."""
        place = resolve(page, link)
        if not place or not (place[0].exists() or place[0] == TOP / SIMULATOR):
            return link
        target, anchor = place
        if self.is_left_out(target):
            return None
        if target == TOP / SIMULATOR:
            return f"simulator.html#{anchor}"
        if label := self.labels.get(target):
            return f"{label}.html#{label}-{anchor}" if anchor else f"{label}.html"
        if lines := LINES.fullmatch(anchor):
            return f"{self.show(target)}?to={lines[2] or lines[1]}#l{int(lines[1]):05}"
        return self.show(target)

    def show(self, path: Path) -> str:
        """Gives a file or folder a page, and returns its address. Doxygen will name those of C."""
        name = path.relative_to(TOP)
        label = "file-" + re.sub(r"\W", "-", str(name))
        if path in self.labels:
            return f"{self.labels[path]}.html"
        if path.suffix in (".c", ".h") and any(map(name.is_relative_to, ["src", *BOOK_SOURCES])):
            return f"source:{name}"
        if path.suffix in (".svg", ".png"):
            shutil.copyfile(path, self.folder / f"{label}{path.suffix}")
            return f"{label}{path.suffix}"
        if path.is_dir():
            items = [f'<li><a href="{self.show(child)}">{escape(child.name)}</a></li>'
                     for child in sorted(path.iterdir()) if not self.is_left_out(child)
                     and not child.name.startswith((".", "__")) and ".db" not in child.name]
            return self.add_page(label, str(name), f"<ul>{''.join(items)}</ul>")
        text = path.read_text(encoding="utf-8", errors="replace")
        lines = [f'<div class="line"><a id="l{number:05}"></a><span class="lineno">{number:5}'
                 f"</span>{escape(line)}</div>" for number, line in enumerate(text.splitlines(), 1)]
        return self.add_page(label, str(name), f'<div class="fragment">{"".join(lines)}</div>')

    def figure(self, page: Path, link: str, description: str) -> str:
        """A picture. A phone gets its narrow layout, or can pan over one that has none."""
        path = (page.parent / link).resolve()
        address = self.show(path)
        image = f'<img src="{address}" alt="{escape(description)}" '
        image += size_of(path.read_text(encoding="utf-8")) + ">"
        if path not in self.narrow_pictures:
            return f'<figure class="wide" tabindex="0">{image}</figure>'
        narrow = self.narrow_pictures[path]
        (self.folder / f"narrow-{address}").write_text(narrow, encoding="utf-8")
        return (f'<figure><picture><source media="(max-width: 700px)" srcset="narrow-{address}" '
                f"{size_of(narrow)}>{image}</picture></figure>")

    def stage(self, folder: Path, bingo: Path, has_search: bool) -> dict[str, str]:
        """Writes the pages and their frame for Doxygen. Returns each page's Markdown, by label."""
        editions, staged = {}, {}
        for path, label in self.labels.items():
            page = Page(path, TOP, bingo.parent, folder, no_commands, self.narrow_pictures)
            editions[label] = site_edition(page, self.with_solutions)
            converter = Converter(label, partial(self.address, path), partial(self.figure, path))
            staged[label] = converter.convert(editions[label])
        self.add_page("manual", "The manual", link_list(self.manual))
        if has_search:
            self.add_page("search", "Search", SEARCH_PAGE)
        for label, text in (staged | self.made).items():
            # Doxygen labels the main page itself.
            (folder / f"{label}.page").write_text(text.replace(" {#index}", ""), encoding="utf-8")
        header = (TOP / "docs/site/header.html").read_text(encoding="utf-8")
        header = header.format(book=link_list(self.book), manual=link_list(self.manual),
                               search=SEARCH_FORM if has_search else "")
        (folder / "header.html").write_text(header, encoding="utf-8")
        return editions

    def add_simulator(self, bingo: Path) -> None:
        """Makes the simulator, and tells it the way back to the book."""
        page = self.folder / "simulator.html"
        done = subprocess.run([bingo, "replay", "traces/classroom.txt", "--html", page], cwd=TOP,
                              check=False, capture_output=True, text=True)
        if done.returncode != 0:
            raise BookError(f"the simulator could not be made: {done.stderr}")
        html = page.read_text(encoding="utf-8")
        html = html.replace('<meta name="book" content="">',
                            '<meta name="book" content="book.html">', 1)
        page.write_text(html, encoding="utf-8")


def build(site: Site, bingo: Path, doxygen: str, lunr: Path = LUNR) -> list[str]:
    """Builds the site in its empty folder, and returns what is wrong with it."""
    has_search = lunr.is_file()
    if not has_search:
        print("The site will have no search: that needs lunr, which `npm ci` installs.",
              file=sys.stderr)
    with tempfile.TemporaryDirectory() as temporary:
        stage = Path(temporary).resolve()
        editions = site.stage(stage, bingo, has_search)
        sources = [name for name in BOOK_SOURCES if not site.is_left_out(TOP / name)]
        settings = SETTINGS.format(site=site.folder, stage=stage, sources=" ".join(sources))
        if subprocess.run([doxygen, "-"], input=settings.encode(), cwd=TOP, check=False).returncode:
            return ["Doxygen has warned"]
        symbols = read_symbols(stage / "tags.xml")
    finish_pages(site.folder, set(editions), symbols)
    if has_search:
        write_search(site.folder, editions, symbols, lunr)
    site.add_simulator(bingo)
    return list(dead_site_links(site.folder))


def main() -> int:
    """Exits with 1 on any warning or dead link."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, or an earlier site to replace")
    parser.add_argument("--bingo", type=Path, required=True)
    parser.add_argument("--doxygen", default="doxygen")
    parser.add_argument("--no-solutions", action="store_true", help=f"leave out {SOLUTIONS}")
    args = parser.parse_args()
    folder = args.folder.resolve()
    stamp = folder / ".site"
    if stamp.exists():
        shutil.rmtree(folder)
    elif folder.exists():
        parser.error(f"{folder} is there already, and is not a site that this tool made")
    folder.mkdir(parents=True)
    stamp.touch()
    try:
        complaints = build(Site(folder, not args.no_solutions), args.bingo.resolve(), args.doxygen)
    except BookError as error:
        complaints = [str(error)]
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    if complaints:
        return 1
    print(f"Open {folder / 'index.html'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
