"""Writes what the site's search looks through: the text of every section, and the API's names."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from convert import LINK
from directive import FENCE, blank, outside_fences
from links import HEADING, anchors
from page import PAGE_FIRST
from reference import Symbol


def without_markup(prose: str) -> str:
    """What stands between two fenced blocks, as a reader sees it."""
    text = re.sub(r"<!-- nav -->.*|<!--.*?-->", "", prose.replace(PAGE_FIRST, ""), flags=re.S)
    text = LINK.sub(r"\2", text)
    text = re.sub(r"(?<![\w`])(\*\*?)(\w[^*]*)\1", r"\2", text)
    return re.sub(r"^>|</?(details|summary|sub|code)>|\|?-{3,}|`", "", text, flags=re.M)


def words_of(markdown: str) -> str:
    """The text that a reader sees, code included, on one line."""
    return " ".join(outside_fences(markdown, without_markup, lambda fence: fence[3]).split())


def sections(label: str, markdown: str) -> Iterator[dict[str, str]]:
    """A page, cut at its headings."""
    headings = list(HEADING.finditer(FENCE.sub(blank, markdown)))
    ends = [heading.start() for heading in headings[1:]] + [len(markdown)]
    page = words_of(headings[0][2])
    for heading, anchor, end in zip(headings, anchors(markdown), ends):
        address = f"{label}.html"
        if heading is not headings[0]:
            address += f"#{label}-{anchor}"
        yield {"page": page, "title": words_of(heading[2]), "address": address,
               "text": words_of(markdown[heading.end():end])}


def write_search(site: Path, pages: dict[str, str], symbols: list[Symbol], lunr: Path) -> None:
    """Writes scripts and not JSON, which a page that is opened from a file may not fetch."""
    entries = [entry for label, markdown in pages.items() for entry in sections(label, markdown)]
    entries += [{"page": "Reference", "name": symbol.name, "address": symbol.address}
                for symbol in symbols]
    (site / "search-entries.js").write_text(f"window.searchEntries = {json.dumps(entries)};\n",
                                            encoding="utf-8")
    shutil.copyfile(lunr, site / "lunr.js")
