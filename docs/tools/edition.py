"""Adds to a page what a site can show and GitHub cannot, and takes out the solutions if asked."""

from dataclasses import replace
from pathlib import Path

from directive import FENCE, Directive, find_directives
from page import DIRECTIVES, Page, drawing
from picture import NARROW

SOLUTIONS = "chapters/solutions"


def tagged(body: str, kind: str) -> str:
    """The fenced block of a body, with a word after its language."""
    block = FENCE.search(body)
    assert block, "an excerpt always has a fenced block"
    return f"{block[1]}{block[2]} {kind}\n{block[3]}{block[1]}\n"


def with_both_spellings(page: Page, it: Directive) -> str:
    """An excerpt of a solver as plain C and again with its macros, for the reader to switch."""
    if "macros" in it.options or not page.is_solver(it.words[0]):
        return it.body
    plain = DIRECTIVES[it.name](page, it)
    macros = DIRECTIVES[it.name](page, replace(it, options=it.options | {"macros": "yes"}))
    if plain == macros:
        return plain
    caption = FENCE.sub("", plain)
    return f"\n{tagged(plain, 'plain')}\n{tagged(macros, 'macros')}{caption}"


def site_edition(page: Page, with_solutions: bool) -> str:
    """The page's Markdown for the site. A phone's layout of each picture goes to page.pictures."""
    text = page.path.read_text(encoding="utf-8")
    for it in reversed(find_directives(text)):
        body = it.body
        if it.name in ("code", "diff"):
            body = with_both_spellings(page, it)
            if not with_solutions and any(Path(word).is_relative_to(SOLUTIONS)
                                          for word in it.words):
                body = "\n> This copy of the book leaves out the solutions.\n"
        elif it.name == "picture":
            wide = page.path.parent / f"pictures/{it.words[2]}.svg"
            page.pictures[wide] = drawing(page, it, NARROW)
        text = text[:it.start] + body + text[it.end:]
    return text
