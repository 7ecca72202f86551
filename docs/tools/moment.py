"""How a run stands at one step, read from its trace database: what a picture shows."""

from dataclasses import dataclass

from directive import BookError
from traces import Trace


@dataclass
class Board:
    """A board. Each cell's state is "", "marked", "carried", "missed" or "past"."""

    number: int
    cells: list[int]
    states: list[str]
    won_on: int | None


class Moment:
    """The state after a step, with all the boards or with those that are wanted."""

    def __init__(self, trace: Trace, step: int, wanted: list[int]) -> None:
        self.trace = trace
        self.step = step
        self.side: int = trace.value("SELECT side FROM game")
        self.board_count: int = trace.value("SELECT boards FROM game")
        self.draws: list[int] = [row[0] for row in trace.rows("SELECT number FROM draws "
                                                              "ORDER BY turn")]
        self.events = trace.rows("SELECT * FROM steps WHERE step <= ?1 AND pass = "
                                 "(SELECT pass FROM steps WHERE step = ?1) ORDER BY step", step)
        self.now = dict(self.events[-1]) if self.events else {}
        self.turn: int = self.now.get("turn", 0)
        self.boards = [self.board(number) for number in wanted or range(1, self.board_count + 1)]

    def title(self) -> str:
        """The solver, the turn and, if there is more than one, the pass."""
        run = self.trace.rows("SELECT solver, label FROM runs")[0]
        words = [run["solver"] + (" (wrong)" if run["label"] else "")]
        if self.now and self.trace.value("SELECT count(*) FROM passes") > 1:
            words.append(f"pass {self.now['pass']}")
        return " · ".join(words + [f"turn {self.turn}" if self.turn else "before the first draw"])

    def board(self, number: int) -> Board:
        """Folds one board's events, and then looks for numbers that the loop has left behind."""
        cells = self.trace.rows("SELECT number, turn FROM boards WHERE board = ? ORDER BY cell",
                                number)
        if not cells:
            raise BookError(f"the game has no board {number}")
        board = Board(number, [cell["number"] for cell in cells], [""] * len(cells), None)
        for event in (event for event in self.events if event["board"] == number):
            if event["kind"] in ("mark", "carried"):
                board.states[event["cell"]] = "marked" if event["kind"] == "mark" else "carried"
            elif event["kind"] == "reset":
                board.states = [""] * len(cells)
            elif event["kind"] == "win":
                board.won_on = board.won_on or event["turn"]
        is_passed = (self.now.get("board") or 0) > number
        heard = self.turn - 1  # The last turn whose number the board should have marked by now.
        if board.won_on:
            heard = board.won_on
        elif is_passed:
            heard = self.turn
        never_marks = any(event["kind"] == "peek" for event in self.events)  # The closed form.
        for k, cell in enumerate(cells):
            if not board.states[k] and cell["turn"] and cell["turn"] <= heard:
                board.states[k] = "past" if never_marks else "missed"
        return board

    def slots(self) -> list[int]:
        """The boards that are still on the list, in its order."""
        slots = list(range(1, self.board_count + 1))
        for event in (event for event in self.events if event["kind"] == "remove"):
            slot = slots.index(event["board"])
            if event["value"]:  # The last board takes the slot, and none slides.
                slots[slot] = slots[-1]
                slots.pop()
            else:
                slots.pop(slot)
        return slots

    def nearby(self, reach: int) -> list[tuple[int, str, int | None]]:
        """The step, kind and board of the events that are at most `reach` from this one."""
        return [(row[0], row[1], row[2]) for row in self.trace.rows(
            "SELECT step, kind, board FROM steps WHERE abs(step - ?) <= ? ORDER BY step",
            self.step, reach)]

    def code(self) -> str:
        """The line that has just run, as plain C."""
        if not self.now.get("line"):
            return ""
        return self.trace.plain_line(self.now["line"])

    def need(self, column: str) -> int:
        """A column of this step, which a part of the picture cannot do without."""
        if self.now.get(column) is None:
            raise BookError(f"step {self.step} has no {column} to draw")
        return int(self.now[column])
