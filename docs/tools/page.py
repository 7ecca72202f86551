"""Works out what each directive of a page should hold. docs/writing.md describes them."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import traces
from directive import BookError, Directive, fenced, find_directives
from excerpt import difference, excerpt
from links import SIMULATOR
from moment import Moment
from picture import draw
from session import Scratch, commands_in

LANGUAGES = {".c": "c", ".h": "c", ".sql": "sql", ".py": "python"}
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

    def caption(self, name: str) -> str:
        """A link that names a source file."""
        return f"[{name}]({self.link(name)})"

    def trace(self, game: str, solver: str) -> traces.Trace:
        """The run of a solver on a sample game."""
        return traces.record(self.top, self.build / "bingo", self.recordings, game, solver)


def code(page: Page, it: Directive) -> str:
    """code FILE [NAME...] [from=TEXT] [to=TEXT]"""
    it.expect(1, 9, "from", "to")
    path = page.top / it.words[0]
    text = excerpt(path, it.words[1:], it.options.get("from"), it.options.get("to"))
    block = fenced(LANGUAGES.get(path.suffix, "text"), text)
    return f"\n{block}\n\n<sub>{page.caption(it.words[0])}</sub>\n"


def diff(page: Page, it: Directive) -> str:
    """diff OLD NEW [NAME...] [context=N]"""
    it.expect(2, 9, "context")
    old, new = (excerpt(page.top / name, it.words[2:], None, None) for name in it.words[:2])
    block = fenced("diff", difference(old, new, int(it.options.get("context", "3"))))
    return f"\n{block}\n\n<sub>{page.caption(it.words[0])} → {page.caption(it.words[1])}</sub>\n"


def run(page: Page, it: Directive) -> str:
    """run [exit=N,N...] [output=hidden]"""
    it.expect(0, 0, "exit", "output")
    commands = commands_in(it.body)
    statuses = [int(word) for word in it.options.get("exit", "0").split(",")]
    if len(statuses) > len(commands) or it.options.get("output", "hidden") != "hidden":
        raise BookError("'run' takes output=hidden, and at most one exit status a command")
    text = ""
    for command, status in zip(commands, [0] * (len(commands) - len(statuses)) + statuses):
        output = page.scratch().run(command, status)
        text += f"$ {command}\n{'' if 'output' in it.options else output}"
    return f"\n{fenced('console', text)}\n"


def value(page: Page, it: Directive) -> str:
    """value GAME SOLVER SQL"""
    it.expect(3, 3)
    found = page.trace(*it.words[:2]).value(it.words[2])
    return f"{found:,}" if isinstance(found, int) else str(found)


def picture(page: Page, it: Directive) -> str:
    """picture GAME SOLVER NAME TEXT at=STEP[;STEP...] [show=PARTS] [boards=N,N...]"""
    it.expect(4, 4, "at", "show", "boards")
    game, solver, name, text = it.words
    trace = page.trace(game, solver)
    boards = [int(word) for word in it.options.get("boards", "").split(",") if word]
    moments = [Moment(trace, trace.step(at.strip()), boards) for at in it.need("at").split(";")]
    file = f"pictures/{name}.svg"
    parts = it.options.get("show", "draws,boards").split(",")
    page.pictures[page.path.parent / file] = draw(moments, parts, text)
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
        except (BookError, ValueError) as error:
            complaints.append(f"{it.line}: {error}")
        fresh += text[done:it.start] + body
        done = it.end
    return fresh + text[done:], complaints
