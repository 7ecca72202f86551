"""Finds the directives of a Markdown file: `<!-- NAME ARGUMENTS -->`, a body, `<!-- end -->`."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass

FENCE = re.compile(r"^(`{3,})([^`\n]*)\n(.*?)^\1`*$", re.M | re.S)
CODE_SPAN = re.compile(r"(`+)(?!`)(?:(?!\n\n).)*?(?<!`)\1(?!`)", re.S)
COMMENT = re.compile(r"<!--\s*([a-z]\w*)(.*?)-->", re.S)


class BookError(Exception):
    """Something that a writer has to mend. Its text says what."""


@dataclass
class Directive:
    """One directive, and where its body stands in the text."""

    name: str
    words: list[str]
    options: dict[str, str]
    line: int
    body: str
    start: int
    end: int
    fold: int  # Which <details> of the page it stands in, counted from 1, or 0 for none.

    def expect(self, fewest: int, most: int, *options: str) -> None:
        """Refuses the wrong number of plain words, and any option but these."""
        if not fewest <= len(self.words) <= most:
            raise BookError(f"'{self.name}' does not take {len(self.words)} plain words")
        for option in self.options:
            if option not in options:
                raise BookError(f"'{self.name}' has no option '{option}'")

    def has(self, option: str, value: str) -> bool:
        """Whether an option is given, of those that can have only one value."""
        if self.options.get(option, value) != value:
            raise BookError(f"'{self.name}' takes only {option}={value}")
        return option in self.options

    def need(self, option: str) -> str:
        """The value of an option that must be given."""
        if option not in self.options:
            raise BookError(f"'{self.name}' needs {option}=...")
        return self.options[option]


def blank(match: re.Match[str]) -> str:
    """Spaces in place of a match, so that every offset and line stays as it was."""
    return re.sub(r"[^\n]", " ", match[0])


def without_code(text: str) -> str:
    """The text with its fenced blocks and code spans blanked out."""
    return CODE_SPAN.sub(blank, FENCE.sub(blank, text))


def outside_fences(text: str, prose: Callable[[str], str],
                   fence: Callable[[re.Match[str]], str]) -> str:
    """Rewrites the fenced blocks with one function, and what is between them with another."""
    parts, done = [], 0
    for block in FENCE.finditer(text):
        parts += [prose(text[done:block.start()]), fence(block)]
        done = block.end()
    return "".join(parts) + prose(text[done:])


def fenced(language: str, text: str) -> str:
    """A fenced block, with a fence longer than any in the text."""
    fence = "`" * max([3] + [len(run) + 1 for run in re.findall(r"`+", text)])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def line_of(text: str, offset: int) -> int:
    """The line, counted from 1, that holds an offset."""
    return text.count("\n", 0, offset) + 1


def parse(text: str, opening: re.Match[str], end: int) -> Directive:
    """The directive whose body runs from its opening comment to `end`."""
    line = line_of(text, opening.start())
    try:
        arguments = shlex.split(text[opening.start(2):opening.end(2)])
    except ValueError as error:
        raise BookError(f"{line}: {error}") from error
    words, options = [], {}
    for argument in arguments:
        if named := re.fullmatch(r"([a-z]+)=(.*)", argument, re.S):
            options[named[1]] = named[2]
        else:
            words.append(argument)
    above = text[:opening.start()]
    fold = above.count("\n<details>")
    if above.count("\n</details>") >= fold:
        fold = 0
    return Directive(opening[1], words, options, line, text[opening.end():end], opening.end(), end,
                     fold)


def find_directives(text: str) -> list[Directive]:
    """Every directive in order. Any comment that starts in lower case is taken for one."""
    comments = COMMENT.finditer(without_code(text))
    found = []
    for opening in comments:
        closing = next(comments, None)
        if opening[1] == "end" or not closing or closing[1] != "end":
            raise BookError(f"{line_of(text, opening.start())}: a directive is one comment, "
                            "its body, and then <!-- end -->")
        found.append(parse(text, opening, closing.start()))
    return found
