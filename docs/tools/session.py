"""Runs the commands that a page shows, in a scratch copy of the top folder."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from directive import FENCE, BookError

BUILD_TARGET = re.compile(r"cmake --build build --target ([\w-]+)")
MADE_AT_THE_TOP = shutil.ignore_patterns(".git", "build*", "node_modules", "work")
MADE_ANYWHERE = shutil.ignore_patterns("*.db", "*.db-journal", "__pycache__", ".mypy_cache")
SECONDS_A_COMMAND = 300


def is_complete(command: str) -> bool:
    """Whether a shell would run this now, and not wait for another line."""
    if here := re.search(r"<<\s*'?(\w+)'?", command.split("\n")[0]):
        return command.endswith("\n" + here[1])
    try:
        shlex.split(command, comments=True)
    except ValueError:
        return False
    return True


def split_session(text: str) -> list[tuple[str, str]]:
    """The commands of a console block, each with the output that is shown below it."""
    pairs: list[tuple[str, str]] = []
    for line in text.splitlines():
        if pairs and not is_complete(pairs[-1][0]):
            pairs[-1] = (f"{pairs[-1][0]}\n{line}", "")
        elif line.startswith("$ "):
            pairs.append((line[2:], ""))
        elif pairs:
            pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]}{line}\n")
    return pairs


def commands_in(body: str) -> list[str]:
    """The commands in the body of a `run` directive."""
    block = FENCE.search(body)
    commands = [command for command, _ in split_session(block[3] if block else "")]
    if not commands:
        raise BookError("'run' needs a fenced block with a line that starts with '$ '")
    return commands


def keep_matches(output: str, pattern: str) -> str:
    """The parts of an output that match a pattern, with "..." for the rest of their lines.

    It is for tools that are not ours, whose reports hold addresses and differ between versions.
    """
    text = ""
    for line in re.sub("[‘’]", "'", output).splitlines():  # Only some builds of gcc curl quotes.
        if matches := list(re.finditer(pattern, line)):
            if line[:matches[0].start()].strip():
                text += "... "
            text += " ... ".join(match[0] for match in matches)
            if line[matches[-1].end():]:
                text += " ..."
            text += "\n"
    if output and not text:
        raise BookError(f"nothing matches {pattern} in:\n{output}")
    return text


class Scratch:
    """A fresh clone after `./kit build`, as far as a command can tell."""

    def __init__(self, top: Path, build: Path, folder: Path) -> None:
        def not_in_a_clone(parent: str, names: list[str]) -> set[str]:
            if Path(parent) == top:
                return MADE_AT_THE_TOP(parent, names) | MADE_ANYWHERE(parent, names)
            return MADE_ANYWHERE(parent, names)

        self.folder = folder.resolve()
        shutil.copytree(top, self.folder, ignore=not_in_a_clone)
        (self.folder / "build").mkdir()
        for program in build.iterdir():
            if program.is_file() and os.access(program, os.X_OK):
                (self.folder / "build" / program.name).symlink_to(program)
        self.fold: tuple[Path, int] | None = None
        self.before_fold: dict[Path, int] = {}

    def file_times(self) -> dict[Path, int]:
        """When each file was last written."""
        return {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")
                if path.is_file() and not path.is_symlink()}

    def enter(self, page: Path, fold: int) -> None:
        """Says in which fold of a page the next commands stand, or 0 for none.

        What a fold wrote is deleted after it: a reader may leave a fold shut, so no later command
        may need a file from it.
        """
        if self.fold == (page, fold):
            return
        if self.fold:
            for path, time in self.file_times().items():
                if self.before_fold.get(path) != time:
                    path.unlink()
            self.fold = None
        if fold:
            self.fold = (page, fold)
            self.before_fold = self.file_times()

    def run(self, command: str, status: int) -> str:
        """What a command prints, remarks included. It must exit with `status`."""
        if target := BUILD_TARGET.fullmatch(command):
            if not (self.folder / "build" / target[1]).exists():
                raise BookError(f"the build has made no program called {target[1]}")
            return ""
        return self.shell(command, status).replace(f"{self.folder}/", "")

    def shell(self, command: str, status: int) -> str:
        """Runs a command with nothing in the environment that would change its output."""
        environment = {name: value for name, value in os.environ.items()
                       if name not in ("COLUMNS", "LINES", "MAKEFLAGS", "MAKELEVEL")}
        try:
            done = subprocess.run(["sh", "-c", command], cwd=self.folder, check=False,
                                  env=environment | {"LC_ALL": "C.UTF-8", "NO_COLOR": "1"},
                                  stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                  stderr=subprocess.STDOUT, timeout=SECONDS_A_COMMAND)
        except subprocess.TimeoutExpired as error:
            raise BookError(f"this does not end: {command}") from error
        output = done.stdout.decode(errors="replace")
        output = output.replace(" (core dumped)", "")  # That depends on how the system is set up.
        if done.returncode != status:
            raise BookError(f"this exits with {done.returncode}, not {status}: {command}\n{output}")
        return "".join(line.rstrip() + "\n" for line in output.splitlines())
