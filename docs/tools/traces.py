"""Records the runs that pictures, simulator links and values are taken from."""

import json
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from directive import BookError


def plain_source(bingo: Path, solver: str) -> list[str]:
    """The lines of a solver without its macros. `solver` is its name or the path of its file."""
    done = subprocess.run([bingo, "solvers", "--source", solver], check=False,
                          capture_output=True, text=True)
    if done.returncode != 0:
        raise BookError(done.stderr.strip())
    return done.stdout.splitlines()


@dataclass
class Trace:
    """A trace database with one run."""

    bingo: Path
    path: Path

    def rows(self, sql: str, *parameters: int) -> list[Any]:
        """The rows of a query."""
        try:
            with closing(sqlite3.connect(self.path)) as database:
                database.row_factory = sqlite3.Row
                return database.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise BookError(f"{error}: {sql}") from error

    def value(self, sql: str) -> Any:
        """The first value that a query gives."""
        rows = self.rows(sql)
        if not rows or rows[0][0] is None:
            raise BookError(f"this finds nothing: {sql}")
        return rows[0][0]

    def step(self, at: str) -> int:
        """The step that `at` means: start, end, fault, a SELECT, or a condition on `steps`."""
        if at == "start":
            return 0
        if at == "fault":
            return self.fault()
        if at == "end":
            at = "SELECT max(step) FROM steps"
        elif not at.startswith("SELECT"):
            at = f"SELECT min(step) FROM steps WHERE {at}"
        return int(self.value(at))

    def plain_line(self, line: int) -> str:
        """A line of the solver, counted from 1, as plain C."""
        source = plain_source(self.bingo, self.value("SELECT solver FROM runs"))
        return source[line - 1].strip()

    def fault(self) -> int:
        """The step that the referee blames."""
        done = subprocess.run([self.bingo, "explain", self.path, "--json"], check=False,
                              capture_output=True, text=True)
        if done.returncode != 1:
            raise BookError(f"the referee finds no fault in this run\n{done.stderr}")
        return int(json.loads(done.stdout)["fault"]["step"])


def record(top: Path, bingo: Path, folder: Path, game: str, solver: str) -> Trace:
    """The run of a solver on a sample game, recorded into `folder` when first asked for."""
    path = folder / f"{game}.{solver}.db"
    if not path.exists():
        done = subprocess.run([bingo, "trace", f"traces/{game}.txt", "--solver", solver,
                               "-o", path], cwd=top, check=False, capture_output=True, text=True)
        if not path.exists():
            raise BookError(done.stderr.strip())
    return Trace(bingo, path)
