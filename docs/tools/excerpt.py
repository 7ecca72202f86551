"""Cuts excerpts from source files by name. The source needs no markers, only clang-format."""

import difflib
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from directive import BookError, blank

COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""",
                                re.S)


def read(path: Path) -> list[str]:
    """The lines of a file."""
    if not path.is_file():
        raise BookError(f"there is no file {path}")
    return path.read_text(encoding="utf-8").splitlines()


def bare(lines: list[str]) -> list[str]:
    """The same lines of C, with comments and literals blanked out."""
    return [line.rstrip() for line in COMMENT_OR_LITERAL.sub(blank, "\n".join(lines)).split("\n")]


def statement_end(code: list[str], start: int) -> int:
    """One past the last line of the statement, block or macro that starts at a bare line."""
    is_macro = code[start].startswith("#")
    depth = 0
    for end in range(start, len(code)):
        depth += sum(map(code[end].count, "({")) - sum(map(code[end].count, ")}"))
        if is_macro and not code[end].endswith("\\"):
            return end + 1
        if not is_macro and depth <= 0 and code[end].endswith((";", "}")):
            return end + 1
    return len(code)


def top_level(code: list[str]) -> Iterator[tuple[int, int]]:
    """The line ranges of a file's functions, types, macros and constants."""
    start = 0
    while start < len(code):
        end = statement_end(code, start) if code[start] else start + 1
        yield start, end
        start = end


def names_of(item: str) -> list[str]:
    """What a top-level item defines or declares."""
    if item.startswith("#"):
        return re.findall(r"^#define (\w+)", item)
    if item.startswith("enum"):
        return re.findall(r"[{,]\s*(\w+)", item)
    if item.startswith("typedef"):
        return re.findall(r"\(\*(\w+)\)\(", item.split("{")[0]) or re.findall(r"(\w+);$", item)
    return re.findall(r"(\w+)\s*[(\[=]", item)[:1]


def definition(lines: list[str], name: str) -> range:
    """The lines of a named item and its comment. Of several, the longest is the definition."""
    code = bare(lines)
    found = [(start, end) for start, end in top_level(code)
             if name in names_of("\n".join(code[start:end]))]
    if not found:
        raise BookError(f"the file defines no '{name}'")
    start, end = max(found, key=lambda span: span[1] - span[0])
    while start > 0 and lines[start - 1] and not code[start - 1]:
        start -= 1
    return range(start, end)


def line_with(lines: list[str], text: str, start: int) -> int:
    """The first line from `start` on that holds a text."""
    for number in range(start, len(lines)):
        if text in lines[number]:
            return number
    raise BookError(f"no line holds '{text}'")


def select(path: Path, names: list[str], first: str | None, last: str | None) -> list[int]:
    """Which lines an excerpt has, counted from 0: those of the named items, or all of them.

    `first` and `last` narrow that down, from one line that holds a text to another.
    """
    lines = read(path)
    chosen = [number for name in names for number in definition(lines, name)]
    if not names:
        chosen = list(range(len(lines)))
    if not first and not last:
        return chosen
    shown = [lines[number] for number in chosen]
    start = line_with(shown, first or "", 0)
    end = line_with(shown, last or "", start)
    if path.suffix in (".c", ".h"):
        end = statement_end(bare(shown), end) - 1
    return chosen[start:end + 1]


def cut(lines: list[str], chosen: list[int]) -> str:
    """The chosen lines, moved to the left margin, with an empty line wherever some are left out."""
    text = ""
    for number, previous in zip(chosen, [chosen[0] - 1, *chosen]):
        if number != previous + 1:
            text += "\n"
        text += lines[number] + "\n"
    return textwrap.dedent(text).strip("\n")


def difference(old: str, new: str, context: int) -> str:
    """A unified diff without line numbers, which would change with every edit above."""
    lines = list(difflib.unified_diff(old.split("\n"), new.split("\n"), n=context, lineterm=""))
    if not lines:
        raise BookError("the two do not differ")
    return "\n".join(" ..." if line.startswith("@@") else line.rstrip() for line in lines[3:])
