"""Works out what each directive of a page should hold. docs/writing.md describes them."""

import os
import re
import shlex
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode

import traces
from directive import BookError, Directive, fenced, find_directives
from excerpt import cut, difference, read, select
from links import SIMULATOR
from moment import Moment
from picture import WIDE, draw
from session import Scratch, commands_in, keep_matches

LANGUAGES = {".c": "c", ".h": "c", ".sql": "sql", ".py": "python", ".js": "js"}
PAGE_FIRST = " (after `./kit page`)"


def chapters(top: Path) -> list[Path]:
    """The chapters, in order."""
    return sorted(top.glob("chapters/[0-9][0-9]-*.md"))


def title_of(path: Path) -> str:
    """The first heading of a page."""
    return path.read_text(encoding="utf-8").split("\n")[0].lstrip("# ")


@dataclass
class Page:
    """A Markdown file, and what its directives draw on."""

    path: Path
    top: Path
    build: Path
    recordings: Path
    scratch: Callable[[], Scratch]
    pictures: dict[Path, str] = field(default_factory=dict)

    def link(self, name: str) -> str:
        """The way from this page to a file that is named from the top folder."""
        return os.path.relpath(self.top / name, self.path.parent)

    def caption(self, name: str, chosen: list[int]) -> str:
        """A link that names a source file, and leads to the chosen lines of it."""
        return f"[{name}]({self.link(name)}#L{min(chosen) + 1}-L{max(chosen) + 1})"

    def is_solver(self, name: str) -> bool:
        """Whether a file reports through the `TRACE_` macros."""
        return '#include "bingo.h"' in read(self.top / name)

    def source(self, name: str, macros: bool) -> list[str]:
        """The lines of a file. A solver's are plain C, line for line, unless `macros` is true."""
        if macros or not self.is_solver(name):
            return read(self.top / name)
        return traces.plain_source(self.build / "bingo", str(self.top / name))

    def trace(self, game: str, solver: str) -> traces.Trace:
        """The run of a solver on a sample game."""
        return traces.record(self.top, self.build / "bingo", self.recordings, game, solver)


def code(page: Page, it: Directive) -> str:
    """code FILE [NAME...] [from=TEXT] [to=TEXT] [macros=yes]"""
    it.expect(1, 9, "from", "to", "macros")
    name, *items = it.words
    chosen = select(page.top / name, items, it.options.get("from"), it.options.get("to"))
    text = cut(page.source(name, it.has("macros", "yes")), chosen)
    block = fenced(LANGUAGES.get(Path(name).suffix, "text"), text)
    return f"\n{block}\n\n<sub>{page.caption(name, chosen)}</sub>\n"


def diff(page: Page, it: Directive) -> str:
    """diff OLD NEW [NAME...] [context=N] [macros=yes]"""
    it.expect(2, 9, "context", "macros")
    texts, captions = [], []
    for name in it.words[:2]:
        chosen = select(page.top / name, it.words[2:], None, None)
        texts.append(cut(page.source(name, it.has("macros", "yes")), chosen))
        captions.append(page.caption(name, chosen))
    changes = difference(texts[0], texts[1], int(it.options.get("context", "3")))
    return f"\n{fenced('diff', changes)}\n\n<sub>{' → '.join(captions)}</sub>\n"


def query_link(page: Page, command: str) -> str | None:
    """The address that opens a chapter's query in the simulator, if it is about a sample game."""
    if page.path.parent.name != "chapters" or not command.startswith("build/bingo query traces/"):
        return None
    database, *rest = shlex.split(command)[2:]
    game = Path(database).stem
    if len(rest) != 1 or not (page.top / f"traces/{game}.txt").exists():
        return None
    trace = traces.Trace(page.build / "bingo", page.scratch().folder / database)
    solvers = [row[0] for row in trace.rows("SELECT solver FROM runs ORDER BY run")]
    if any(solver.endswith(".c") for solver in solvers):  # The page has only the kit's own.
        return None
    place = {"game": game, "solver": solvers[0], "runs": ",".join(solvers),
             "sql": textwrap.dedent(rest[0]).strip()}
    return f"{page.link(SIMULATOR)}#{urlencode(place, safe=',', quote_via=quote)}"


def queries_caption(links: list[str]) -> str:
    """The line below a session that leads to its queries."""
    if not links:
        return ""
    if len(links) == 1:
        return f"\n<sub>[Try this query in the simulator]({links[0]})</sub>\n"
    each = ", ".join(f"[query {number}]({link})" for number, link in enumerate(links, 1))
    return f"\n<sub>Try in the simulator: {each}</sub>\n"


def run(page: Page, it: Directive) -> str:
    """run [exit=N,N...] [output=hidden] [keep=PATTERN] [before=COMMAND]"""
    it.expect(0, 0, "exit", "output", "keep", "before")
    commands = commands_in(it.body)
    statuses = [int(word) for word in it.options.get("exit", "0").split(",")]
    if len(statuses) > len(commands):
        raise BookError("'run' takes at most one exit status a command")
    statuses = [0] * (len(commands) - len(statuses)) + statuses
    is_hidden = it.has("output", "hidden")
    page.scratch().enter(page.path, it.fold)
    if "before" in it.options:
        page.scratch().run(it.options["before"], 0)
    text = ""
    queries = []
    for command, status in zip(commands, statuses):
        output = page.scratch().run(command, status)
        if "keep" in it.options:
            output = keep_matches(output, it.options["keep"])
        text += f"$ {command}\n"
        if not is_hidden:
            text += output
        if link := query_link(page, command):
            queries.append(link)
    return f"\n{fenced('console', text)}\n{queries_caption(queries)}"


def value(page: Page, it: Directive) -> str:
    """value GAME SOLVER SQL"""
    it.expect(3, 3)
    found = page.trace(*it.words[:2]).value(it.words[2])
    if isinstance(found, int):
        return f"{found:,}"
    return str(found)


def drawing(page: Page, it: Directive, width: int) -> str:
    """The SVG that a `picture` directive asks for, laid out to fit a width."""
    game, solver, _, text = it.words
    trace = page.trace(game, solver)
    boards = [int(word) for word in it.options.get("boards", "").split(",") if word]
    moments = [Moment(trace, trace.step(at.strip()), boards) for at in it.need("at").split(";")]
    return draw(moments, it.options.get("show", "draws,boards").split(","), text, width)


def picture(page: Page, it: Directive) -> str:
    """picture GAME SOLVER NAME TEXT at=STEP[;STEP...] [show=PARTS] [boards=N,N...]"""
    it.expect(4, 4, "at", "show", "boards")
    name, text = it.words[2:]
    file = f"pictures/{name}.svg"
    page.pictures[page.path.parent / file] = drawing(page, it, WIDE)
    return f"\n![{text}]({file})\n"


def simulator(page: Page, it: Directive) -> str:
    """simulator GAME SOLVER TEXT at=STEP [against=SOLVER]"""
    it.expect(3, 3, "at", "against")
    game, solver, text = it.words
    step = page.trace(game, solver).step(it.need("at"))
    link = f"{page.link(SIMULATOR)}#game={game}&solver={solver}&step={step}"
    command = f"build/bingo replay traces/{game}.txt --run {solver} --step {step}"
    if against := it.options.get("against"):
        page.trace(game, against)
        link += f"&against={against}"
        command += f" --against {against}"
    return f"\n> **In the simulator**{PAGE_FIRST}: [{text}]({link}).\n>\n" \
           f"> In a terminal: `{command}`\n"


def nav(page: Page, it: Directive) -> str:
    """nav"""
    it.expect(0, 0)
    book = chapters(page.top)
    here = book.index(page.path)
    links = [f"[← {title_of(path)}]({path.name})" for path in book[:here][-1:]]
    links += ["[Contents](README.md)"]
    links += [f"[{title_of(path)} →]({path.name})" for path in book[here + 1:][:1]]
    return f"\n{' · '.join(links)}\n"


DIRECTIVES = {kind.__name__: kind for kind in (code, diff, run, value, picture, simulator, nav)}


def render(page: Page, text: str) -> tuple[str, list[str]]:
    """The page as it should be, and a complaint for each directive that fails."""
    fresh, done, complaints = "", 0, []
    for it in find_directives(text):
        body = it.body
        try:
            if it.name not in DIRECTIVES:
                raise BookError(f"'{it.name}' is none of: {', '.join(DIRECTIVES)}")
            body = DIRECTIVES[it.name](page, it)
        except (BookError, ValueError, re.error) as error:
            complaints.append(f"{it.line}: {error}")
        fresh += text[done:it.start] + body
        done = it.end
    return fresh + text[done:], complaints
