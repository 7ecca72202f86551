"""Draws moments of a run as SVG. A picture brings its own background, light or dark."""

import textwrap
from html import escape

from directive import BookError
from moment import Board, Moment

WIDE = 760
NARROW = 364  # A phone shows this at about its own size.
MARGIN = 20
CELL = 40
STYLE = """
svg{--paper:#fbfcfd;--ink:#1d2733;--soft:#5d6b7b;--rule:#c9d2dc;--box:#fff;--past:#e3e9f0;
--mark:#1f6fc4;--old:#f3c566;--good:#178045;--bad:#cf2e3a}
@media (prefers-color-scheme:dark){svg{--paper:#1b2028;--ink:#e6ebf1;--soft:#9dabbb;--rule:#434e5c;
--box:#242b35;--past:#38424f;--mark:#2f7dd3;--good:#4fd08a;--bad:#ff7780}}
text{font:15px system-ui,sans-serif;fill:var(--ink);text-anchor:middle}
rect{fill:var(--box);stroke:var(--rule)}
.left{text-anchor:start}.right{text-anchor:end}.strong{font-weight:700}
.small{font-size:13px;fill:var(--soft)}.code{font-family:ui-monospace,Menlo,Consolas,monospace}
rect.paper{fill:var(--paper)}rect.past{fill:var(--past);stroke:none}
rect.marked{fill:var(--mark);stroke:none}text.marked{fill:#fff;font-weight:700}
rect.carried{fill:var(--old);stroke:none}text.carried{fill:#2b2003;font-weight:700}
rect.missed{stroke:var(--bad);stroke-width:2.5;stroke-dasharray:5 3}
text.missed{fill:var(--bad);font-weight:700}text.won{fill:var(--good);font-weight:700}
rect.won{fill:none;stroke:var(--good);stroke-width:3}path{fill:var(--ink)}
"""
LEGEND = {"marked": "marked", "carried": "left from an earlier pass",
          "missed": "drawn, but not marked"}


class Canvas:
    """An SVG that grows downwards."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.shapes: list[str] = []
        self.y = MARGIN
        self.states: set[str] = set()

    def text(self, x: float, y: float, words: object, style: str = "") -> None:
        """Words whose middle is at this height below the top of the current part."""
        self.shapes.append(f'<text x="{x:g}" y="{self.y + y + 5:g}" class="{style}">'
                           f'{escape(str(words))}</text>')

    def box(self, x: float, y: float, size: tuple[float, float], style: str = "",
            words: object = "", radius: int = 5) -> None:
        """A rectangle, with words at its centre."""
        self.shapes.append(f'<rect x="{x:g}" y="{self.y + y:g}" width="{size[0]:g}" '
                           f'height="{size[1]:g}" rx="{radius}" class="{style}"/>')
        if words != "":
            self.text(x + size[0] / 2, y + size[1] / 2, words, style)

    def pointer(self, x: float, y: float, words: str) -> None:
        """A label with an arrowhead that points up at this place."""
        self.shapes.append(f'<path d="M{x:g} {self.y + y:g}l7 10h-14z"/>')
        self.text(x, y + 22, words, "code strong")

    def pitch(self, count: int, most: int) -> int:
        """How far apart things may stand, for `count` of them to fit side by side."""
        return min(most, (self.width - MARGIN) // count)

    def centred(self, count: int, pitch: int) -> float:
        """Where a row of things starts, to be in the middle."""
        return (self.width - count * pitch) / 2

    def rows(self, count: int, pitch: int) -> list[range]:
        """The indexes of `count` things, in as many rows as it takes."""
        across = self.width // pitch
        if across == 0:
            raise BookError("the boards are too wide for a picture")
        return [range(k, min(k + across, count)) for k in range(0, count, across)]

    def svg(self, description: str) -> str:
        """The finished file."""
        height = self.y + MARGIN // 2
        return "\n".join([
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{height}" '
            f'viewBox="0 0 {self.width} {height}" role="img">',
            f"<title>{escape(description)}</title>", f"<style>{STYLE}</style>",
            f'<rect x="0.5" y="0.5" width="{self.width - 1}" height="{height - 1}" rx="10" '
            'class="paper"/>', *self.shapes, "</svg>\n"])


def heading(canvas: Canvas, moment: Moment) -> None:
    """Who, when, and the line that has just run: beside them if it fits, and otherwise below."""
    title, code = moment.title(), moment.code()
    room = canvas.width - 2 * MARGIN
    canvas.text(MARGIN, 6, title, "left strong")
    if 9 * len(title) + 8 * len(code) <= room:
        canvas.text(canvas.width - MARGIN, 6, code, "right small code")
    else:
        for line in textwrap.wrap(code, room // 8):
            canvas.y += 20
            canvas.text(MARGIN, 6, line, "left small code")
    canvas.y += 34


def progress(position: int, now: int) -> str:
    """The style of one of a sequence: the current one, one that is over, or one to come."""
    if position == now:
        return "marked"
    if position < now:
        return "past"
    return ""


def draws(canvas: Canvas, moment: Moment) -> None:
    """Up to twenty draws, with this turn's among them."""
    first = max(0, moment.turn - 20)
    shown = moment.draws[first:first + 20]
    pitch = 36 if canvas.width == WIDE else 34
    rows = canvas.rows(len(shown), pitch)
    left = canvas.centred(len(rows[0]), pitch)
    for row in rows:
        for place, k in enumerate(row):
            canvas.box(left + pitch * place + 2, 0, (pitch - 4, pitch - 4),
                       progress(first + k + 1, moment.turn), shown[k], radius=16)
        canvas.y += pitch
    canvas.y += 14


def one_board(canvas: Canvas, x: float, side: int, board: Board) -> None:
    """A grid, with a frame round the row or column that won."""
    canvas.text(x + side * CELL / 2, 8, f"Board {board.number}", "strong")
    for cell, (number, state) in enumerate(zip(board.cells, board.states)):
        row, column = divmod(cell, side)
        canvas.box(x + column * CELL + 2, 26 + row * CELL, (CELL - 4, CELL - 4), state, number)
    canvas.states.update(board.states)
    if board.won_on:
        canvas.text(x + side * CELL / 2, 40 + side * CELL, f"won on turn {board.won_on}", "won")
        full = [state in ("marked", "carried") for state in board.states]
        for k in range(side):
            if all(full[k * side:(k + 1) * side]):
                canvas.box(x, 24 + k * CELL, (side * CELL, CELL), "won")
            if all(full[k::side]):
                canvas.box(x + k * CELL, 24, (CELL, side * CELL), "won")


def boards(canvas: Canvas, moment: Moment) -> None:
    """The boards side by side."""
    pitch = moment.side * CELL + 48
    for row in canvas.rows(len(moment.boards), pitch):
        left = canvas.centred(len(row), pitch) + 24
        for place, k in enumerate(row):
            one_board(canvas, left + place * pitch, moment.side, moment.boards[k])
        canvas.y += moment.side * CELL + 46
        if any(moment.boards[k].won_on for k in row):
            canvas.y += 22


def slots(canvas: Canvas, moment: Moment) -> None:
    """The list of boards in play, and the loop's index, which may be one before the first."""
    pitch = canvas.pitch(moment.board_count + 1, 110)
    left = canvas.centred(moment.board_count, pitch)
    index = moment.now.get("i")
    for slot, board in enumerate(moment.slots()):
        canvas.text(left + (slot + 0.5) * pitch, 2, f"slot {slot}", "small")
        canvas.box(left + slot * pitch + 3, 14, (pitch - 6, 34), "past" if slot == index else "",
                   f"Board {board}")
    canvas.y += 66
    if index is not None:
        canvas.pointer(max(left + (index + 0.5) * pitch, 2 * MARGIN), -14, f"i = {index}")
        canvas.y += 32


def cells(canvas: Canvas, moment: Moment) -> None:
    """The current board as the flat array that it is."""
    board = moment.board(moment.need("board"))
    pitch = canvas.pitch(len(board.cells), 56)
    left = canvas.centred(len(board.cells), pitch)
    for row in range(moment.side):
        canvas.text(left + (row + 0.5) * moment.side * pitch, 4, f"row {row}", "small")
    for cell, (number, state) in enumerate(zip(board.cells, board.states)):
        x = left + cell * pitch + 5 * (1 - cell % moment.side)  # A row's cells huddle together.
        canvas.box(x + 4, 18, (pitch - 8, 36), state, number)
        canvas.text(x + pitch / 2, 66, f"[{cell}]", "small code")
        if cell == moment.now["cell"]:
            canvas.pointer(x + pitch / 2, 78, f"cell = {cell}")
    canvas.y += 122


def bits(canvas: Canvas, moment: Moment) -> None:
    """The word, the mask and what they share, with bit 0 on the right."""
    area = moment.side ** 2
    left = canvas.centred(area, 36)
    rows = {name: moment.need(name) % 2 ** 64 for name in ("word", "mask")}
    rows["word & mask"] = rows["word"] & rows["mask"]
    for k in range(area):
        canvas.text(left + k * 36 + 18, 2, area - 1 - k, "small")
    if canvas.width == WIDE:
        canvas.text(left - 14, 2, "bit", "right small")
    for name, word in rows.items():
        for k, bit in enumerate(f"{word:0{area}b}"):
            canvas.box(left + k * 36 + 2, 14, (32, 32), "marked" * int(bit), bit)
        if canvas.width == WIDE:
            canvas.text(left - 14, 30, name, "right code")
            canvas.text(canvas.width - left + 14, 30, f"= {word}", "left code")
            canvas.y += 36
        else:
            canvas.text(canvas.width / 2, 58, f"{name} = {word}", "code")
            canvas.y += 62
    canvas.y += 28


def steps(canvas: Canvas, moment: Moment) -> None:
    """As many events on either side of this one as fit."""
    pitch = 80 if canvas.width == WIDE else 68
    nearby = moment.nearby(reach=canvas.width // pitch // 2)
    left = canvas.centred(len(nearby), pitch)
    for k, (step, kind, board) in enumerate(nearby):
        x = left + k * pitch
        canvas.text(x + pitch / 2, 2, f"step {step}", "small")
        canvas.box(x + 3, 14, (pitch - 6, 34), progress(step, moment.step), kind)
        if board:
            canvas.text(x + pitch / 2, 60, f"board {board}", "small")
    canvas.y += 88


def legend(canvas: Canvas) -> None:
    """What the colours mean, if there is more than one."""
    shown = [state for state in LEGEND if state in canvas.states]
    if not shown or shown == ["marked"]:
        return
    x = MARGIN
    for state in shown:
        length = 24 + 7 * len(LEGEND[state])
        if x + length > canvas.width:
            x = MARGIN
            canvas.y += 24
        canvas.box(x, 0, (16, 16), state, radius=3)
        canvas.text(x + 24, 8, LEGEND[state], "left small")
        x += length + 32
    canvas.y += 24


PARTS = {part.__name__: part for part in (draws, boards, slots, cells, bits, steps)}


def draw(moments: list[Moment], parts: list[str], description: str, width: int) -> str:
    """One frame for each moment, one below the other."""
    if not set(parts) <= set(PARTS):
        raise BookError(f"a picture can show: {', '.join(PARTS)}")
    canvas = Canvas(width)
    for number, moment in enumerate(moments):
        if number > 0:
            canvas.box(MARGIN, -4, (width - 2 * MARGIN, 1), "past", radius=0)
            canvas.y += 14
        heading(canvas, moment)
        for part in parts:
            PARTS[part](canvas, moment)
    legend(canvas)
    return canvas.svg(description)
