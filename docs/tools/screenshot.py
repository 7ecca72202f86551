"""Makes docs/replay.svg: runs the real replay in tmux, presses f, and draws what is on screen."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from pathlib import Path

from refresh import settle

REPLAY = ["replay", "traces/classroom.txt", "--run", "skip-after-remove"]
DESCRIPTION = "The replay, stopped at the board that skip-after-remove skips"
COLUMNS, ROWS = 80, 24
PATIENCE_SECONDS = 60

WIDTH, HEIGHT, MARGIN = 10, 21, 14  # Of a character, and round the screen, in pixels.
PAPER, INK, FAINT = "#14171d", "#dde1e8", "#8a93a3"
TEXT_COLOURS = ["#14171d", "#ff7b72", "#6fd08c", "#e8c468", "#79b8ff", "#d2a8ff", "#62cfe0", "#fff"]
BLOCK_COLOURS = [PAPER, "#c4302f", *TEXT_COLOURS[2:5], "#8957c9", *TEXT_COLOURS[6:]]

# Fonts leave gaps between box characters, so those are drawn: the sides that each one touches.
ARMS = dict(zip("─│┌┐└┘━┃┏┓┗┛╌╎", ["lr", "ud", "rd", "ld", "ru", "lu"] * 2 + ["lr", "ud"]))
REACH = {"l": f"h-{WIDTH / 2}", "r": f"h{WIDTH / 2}", "u": f"v-{HEIGHT / 2}", "d": f"v{HEIGHT / 2}"}


@dataclass(frozen=True)
class Style:
    """How a character looks. Colours are the terminal's numbers, or None for its own."""

    text: int | None = None
    block: int | None = None
    bold: bool = False
    faint: bool = False
    underlined: bool = False

    def after(self, code: int) -> "Style":
        """This style, changed by one parameter of an escape sequence."""
        if 30 <= code <= 39:
            return replace(self, text=None if code == 39 else code - 30)
        if 40 <= code <= 49:
            return replace(self, block=None if code == 49 else code - 40)
        return {0: Style(), 1: replace(self, bold=True), 2: replace(self, faint=True),
                4: replace(self, underlined=True)}[code]

    def colour(self) -> str:
        """The colour of the text."""
        if self.text is not None:
            return TEXT_COLOURS[self.text]
        if self.faint:
            return FAINT
        return INK


def capture(bingo: Path, top: Path) -> str:
    """The screen after f, with the escape sequences of its styles."""
    with tempfile.TemporaryDirectory() as folder:
        def tmux(*words: str) -> str:
            return subprocess.run(["tmux", "-u", "-f", os.devnull, "-S", f"{folder}/socket",
                                   *words], check=True, cwd=top, stdout=subprocess.PIPE,
                                  env={"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"},
                                  encoding="utf-8").stdout

        def screen_with(words: str) -> str:
            deadline, earlier = time.monotonic() + PATIENCE_SECONDS, ""
            while (screen := tmux("capture-pane", "-epN")) != earlier or words not in screen:
                if time.monotonic() > deadline:
                    sys.exit(f"the replay never showed '{words}':\n{screen}")
                earlier = screen
                time.sleep(0.05)
            return screen

        tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), str(bingo), *REPLAY)
        try:
            screen_with("first fault")
            tmux("send-keys", "f")
            return screen_with("its cause")
        finally:
            tmux("kill-server")


def styled_rows(screen: str) -> Iterator[list[tuple[int, str, Style]]]:
    """Each row of a capture, as the column, the character and the style of each place."""
    style = Style()
    for line in screen.splitlines():
        row: list[tuple[int, str, Style]] = []
        for codes, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if character:
                row.append((len(row), character, style))
            else:
                for code in codes.split(";"):
                    style = style.after(int(code or 0))
        yield row


def draw_lines(places: list[tuple[int, str]], y: int, style: Style) -> Iterator[str]:
    """The box characters among some places of one style."""
    for look, group in groupby(places, lambda place: (place[1] in "━┃┏┓┗┛", place[1] in "╌╎")):
        path = "".join(f"M{x + WIDTH / 2} {y + HEIGHT / 2}{REACH[arm]}"
                       for x, character in group for arm in ARMS.get(character, ""))
        if path:
            dashes = ' stroke-dasharray="1 9"' if look[1] else ""
            yield (f'<path d="{path}" stroke="{style.colour()}" '
                   f'stroke-width="{2.5 if look[0] else 1}"{dashes}/>')


def draw_run(places: list[tuple[int, str]], y: int, style: Style) -> Iterator[str]:
    """Neighbouring places of one style. Each letter has its own x, so that any font lines up."""
    if style.block is not None:
        yield (f'<rect x="{places[0][0]}" y="{y + 1}" width="{len(places) * WIDTH}" '
               f'height="{HEIGHT - 2}" rx="2" fill="{BLOCK_COLOURS[style.block]}"/>')
    yield from draw_lines(places, y, style)
    letters = [place for place in places if place[1] != " " and place[1] not in ARMS]
    if letters:
        weight = ' font-weight="bold"' if style.bold else ""
        line = ' text-decoration="underline"' if style.underlined else ""
        yield (f'<text x="{" ".join(str(x) for x, _ in letters)}" y="{y + HEIGHT - 5}" '
               f'fill="{style.colour()}"{weight}{line}>'
               f'{escape("".join(letter for _, letter in letters))}</text>')


def draw(screen: str, columns: int, rows: int) -> str:
    """A capture as SVG."""
    width, height = columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
             f'viewBox="0 0 {width} {height}" role="img" font-size="16.5" stroke-linecap="square" '
             'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
             f"<title>{DESCRIPTION}</title>",
             f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>']
    for number, row in enumerate(styled_rows(screen)):
        for style, run in groupby(row, lambda place: place[2]):
            places = [(MARGIN + column * WIDTH, character) for column, character, _ in run]
            parts += draw_run(places, MARGIN + number * HEIGHT, style)
    return "\n".join([*parts, "</svg>\n"])


def main() -> int:
    """Exits with 1 if the picture is stale and may not be changed."""
    top = Path(__file__).resolve().parents[2]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if stale")
    parser.add_argument("--bingo", type=Path, default=top / "build" / "bingo")
    parser.add_argument("--picture", type=Path, default=top / "docs" / "replay.svg")
    args = parser.parse_args()
    fresh = draw(capture(args.bingo.resolve(), top), COLUMNS, ROWS)
    complaints = list(settle(args.picture, fresh, args.check))
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
