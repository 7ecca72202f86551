"""Ties the site's pages to the reference, once Doxygen has chosen the names of its files."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

CODE = re.compile(r'<code>.*?</code>|<div class="line[^"]*">.*?</div>', re.S)
LINK_TAG_OR_CAPITALS = re.compile(r"<a\b.*?</a>|<[^>]*>|\b[A-Z][A-Z0-9_]+\b", re.S)
FRAME_PARTS = re.compile(r'<script type="text/javascript">.*?</script>'
                         r'|<a href="doxygen_crawl.html"(/>|></a>)', re.S)


@dataclass
class Symbol:
    """A documented function, type, macro or constant."""

    name: str
    kind: str
    address: str


def html_name(name: str) -> str:
    """A file's name with its extension, which only some versions of Doxygen put in a tag file."""
    return name.removesuffix(".html") + ".html"


def read_symbols(tag_file: Path) -> list[Symbol]:
    """What the headers define, from the tag file that Doxygen has written."""
    symbols = []
    for compound in ElementTree.parse(tag_file).getroot():
        name = compound.findtext("name", "")
        if compound.get("kind") == "struct":
            symbols.append(Symbol(name, "struct", html_name(compound.findtext("filename", ""))))
        elif compound.get("kind") == "file":
            for member in compound.iter("member"):
                page = html_name(member.findtext("anchorfile", ""))
                symbols.append(Symbol(member.findtext("name", ""), member.get("kind", ""),
                                      f"{page}#{member.findtext('anchor')}"))
    return symbols


def link_macros(html: str, macros: dict[str, str]) -> str:
    """Makes a link of each macro's name in a page's code. Doxygen does so only in source files."""
    def link(word: re.Match[str]) -> str:
        if word[0] not in macros:
            return word[0]
        return f'<a class="code" href="{macros[word[0]]}">{word[0]}</a>'

    return CODE.sub(lambda code: LINK_TAG_OR_CAPITALS.sub(link, code[0]), html)


def drop_indexes(site: Path) -> None:
    """Deletes Doxygen's lists of names. Only its own menus lead to them, and we have the search."""
    for pattern in ("globals*.html", "functions*.html", "doxygen_crawl.html"):
        for page in site.glob(pattern):
            page.unlink()


def finish_pages(site: Path, labels: set[str], symbols: list[Symbol]) -> None:
    """Fills in the `source:` links, links the macros, and drops the remains of Doxygen's frame."""
    drop_indexes(site)
    pages = {page: page.read_text(encoding="utf-8") for page in site.glob("*.html")}
    sources = {title[1]: page.name for page, html in pages.items()
               if (title := re.search(r"<title>(\S+) Source File", html))}
    macros = {symbol.name: symbol.address for symbol in symbols if symbol.kind == "define"}
    for page, html in pages.items():
        html = FRAME_PARTS.sub("", html)
        html = re.sub(r'(?<=href=")source:([^"#?]+)',
                      lambda link: sources.get(link[1], link[1]), html)
        if page.stem in labels:
            html = link_macros(html, macros)
        page.write_text(html, encoding="utf-8")
