"""Follows every link of a Markdown page, and of the built site. The network is left alone."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from directive import FENCE, blank, line_of, without_code

MARKDOWN_LINK = re.compile(r"""(?:\]\(|^\[[^\]\n]+\]: +|\b(?:href|src)=")([^)\s"]+)""", re.M)
HTML_LINK = re.compile(r'<\w[^<>]*? (?:href|src|srcset|action)="([^"]*)"')
HEADING = re.compile(r"^(#+) +(.*)$", re.M)
LINES = re.compile(r"L(\d+)(?:-L(\d+))?")
SIMULATOR = "build/simulator.html"


def slug(heading: str) -> str:
    """The anchor that GitHub gives a heading."""
    words = re.sub(r"\]\([^)]*\)", "", heading)
    return re.sub(r"[^\w\- ]", "", words.strip().lower()).replace(" ", "-")


def anchors(markdown: str) -> list[str]:
    """The anchor of each heading, in order. GitHub numbers those that repeat."""
    seen: Counter[str] = Counter()
    found = []
    for heading in HEADING.finditer(FENCE.sub(blank, markdown)):
        name = slug(heading[2])
        found.append(f"{name}-{seen[name]}" if seen[name] else name)
        seen[name] += 1
    return found


@cache
def file_at(folder: Path, path: str) -> Path:
    """Where a path leads from a folder. The site's pages ask for the same few, many times over."""
    return (folder / unquote(path)).resolve()


def resolve(page: Path, link: str) -> tuple[Path, str] | None:
    """The file and the anchor that a link leads to, or None if it leaves the project."""
    parts = urlsplit(link)
    if parts.scheme or parts.netloc:
        return None
    return file_at(page.parent, parts.path) if parts.path else page, parts.fragment


def leads_somewhere(top: Path, target: Path, anchor: str) -> bool:
    """Whether a file of the project is there, with the heading or the line that is asked for."""
    if target == top / SIMULATOR:
        return True
    if not target.exists() or not target.is_relative_to(top):
        return False
    if not anchor or target.is_dir():
        return not anchor
    text = target.read_text(encoding="utf-8")
    if target.suffix == ".md":
        return unquote(anchor) in anchors(text)
    lines = LINES.fullmatch(anchor)
    return lines is not None and int(lines[2] or lines[1]) <= text.count("\n")


def dead_links(top: Path, page: Path, text: str) -> Iterator[str]:
    """A complaint for each link of a Markdown page that leads nowhere."""
    for link in MARKDOWN_LINK.finditer(without_code(text)):
        place = resolve(page, link[1])
        if place and not leads_somewhere(top, *place):
            yield f"{line_of(text, link.start())}: the link {link[1]} leads nowhere"


def dead_site_links(site: Path) -> Iterator[str]:
    """A complaint for each link, picture, script or style of the site that leads nowhere."""
    @cache
    def ids(page: Path) -> set[str]:
        return set(re.findall(r'\b(?:id|name)="([^"]*)"', page.read_text(encoding="utf-8")))

    simulator = site / "simulator.html"
    for page in sorted(set(site.glob("*.html")) - {simulator}):
        text = page.read_text(encoding="utf-8")
        for link in sorted(set(HTML_LINK.findall(text))):
            if place := resolve(page, unescape(link)):
                target, anchor = place
                if not target.is_file() or (anchor and target != simulator
                                            and anchor not in ids(target)):
                    yield f"{page.name}: the link {link} leads nowhere"
