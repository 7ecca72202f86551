"""Adds the book's words to Doxygen's search, which knows only symbols and whole page titles."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from directive import FENCE
from links import HEADING, anchors

DEFINED_TERM = re.compile(r"(?<![*\w])\*([a-z][a-z-]+(?: [a-z]+)?)\*")
TOO_COMMON = set("about again and are can cannot does every exercise for from how into not once "
                 "takeaways that the then what when where while who why with without you".split())


def entries(label: str, markdown: str) -> Iterator[tuple[str, list[object]]]:
    """The words of each heading and the terms in italics below it, with where they lead."""
    pieces = HEADING.split(FENCE.sub("", markdown))
    headings, bodies = [heading.replace("`", "") for heading in pieces[2::3]], pieces[3::3]
    for number, (anchor, heading, body) in enumerate(zip(anchors(markdown), headings, bodies)):
        words = {*re.findall(r"[a-z]{3,}", heading.lower()), *DEFINED_TERM.findall(body)}
        place = [f"../{label}.html#{label}-{anchor}", 1, f"{headings[0]}: {heading}"]
        for word in sorted(words - TOO_COMMON):
            yield word, place if number else [f"../{label}.html", 1, heading]


def extend_search(site: Path, labels: dict[Path, str]) -> None:
    """Appends to the search's lists, of which there is one for each first letter."""
    places = defaultdict(list)
    for path, label in labels.items():
        for word, place in entries(label, path.read_text(encoding="utf-8")):
            places[word].append(place)
    sections = (site / "search/searchdata.js").read_text(encoding="utf-8")
    letters = re.findall(r'\b0: "(.*)"', sections)[0]
    for word in sorted((word for word in places if word[0] in letters), reverse=True):
        key = re.sub("[^a-z]", lambda other: f"_{ord(other[0]):x}", word) + "_book"
        with open(site / f"search/all_{letters.index(word[0]):x}.js", "a", encoding="utf-8") as js:
            js.write(f"searchData.unshift({json.dumps([key, [word, *places[word]]])});\n")
