"""The check must fail for every kind of drift, and a refresh must mend what can be mended."""

import io
import os
import shutil
import tempfile
import unittest
from contextlib import redirect_stdout
from pathlib import Path

from directive import FENCE, BookError
from excerpt import cut, read, select
from moment import Moment
from refresh import readings, refresh_reading
from session import split_session
from traces import record

TOP = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD_DIR"])
END = "<!-- end -->\n"
SOURCE = """enum { LIMIT = 3 };

static int twice(int n);

/* Doubles. A brace in a comment: } */
static int twice(int n) {
    if (n > LIMIT) {
        puts("}");
    }
    return 2 * n;
}

typedef struct {
    int n;
} Box;
"""


def session(commands: str, options: str = "") -> str:
    return f"<!-- run {options} -->\n```console\n{commands}\n```\n{END}"


def excerpt(path: Path, names: list[str], first: str | None = None) -> str:
    return cut(read(path), select(path, names, first, None))


class Project(unittest.TestCase):
    """A project of a few files, with the real bingo."""

    def setUp(self) -> None:
        self.top = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.top)
        self.write("a.c", SOURCE)
        self.write("b.c", SOURCE.replace("2 * n", "n + n"))
        self.write("traces/tiny.txt", (TOP / "traces/tiny.txt").read_text())

    def write(self, name: str, text: str) -> None:
        (self.top / name).parent.mkdir(exist_ok=True)
        (self.top / name).write_text(text)

    def read(self, name: str = "README.md") -> str:
        return (self.top / name).read_text()

    def complaints(self, check: bool, only: str = "") -> str:
        with redirect_stdout(io.StringIO()):
            return "\n".join(
                complaint for pages in readings(self.top) for complaint in refresh_reading(
                    self.top, BUILD, pages, {self.top / only} if only else set(pages), check))


class Drift(Project):
    def drifts(self, page: str, name: str, old: str, new: str, stale: str = "README.md") -> None:
        self.write("README.md", page)
        self.assertEqual(self.complaints(check=False) + self.complaints(check=True), "")
        self.assertIn(old, self.read(name))
        self.write(name, self.read(name).replace(old, new))
        before = self.read()
        self.assertIn(f"{stale} is stale", self.complaints(check=True))
        self.assertEqual(self.read(), before)
        self.assertEqual(self.complaints(check=False) + self.complaints(check=True), "")

    def test_excerpt(self) -> None:
        self.drifts(f"<!-- code a.c twice -->{END}", "a.c", "2 * n", "n * 2")

    def test_excerpt_edited_on_the_page(self) -> None:
        self.drifts(f"<!-- code a.c twice -->{END}", "README.md", "2 * n", "3 * n")

    def test_diff(self) -> None:
        self.drifts(f"<!-- diff a.c b.c twice -->{END}", "b.c", "n + n", "n << 1")

    def test_output(self) -> None:
        self.drifts(session("$ build/bingo solve traces/tiny.txt"), "traces/tiny.txt", "15", "16")

    def test_query(self) -> None:
        self.drifts(session('$ build/bingo trace traces/tiny.txt > /dev/null 2>&1\n'
                            '$ build/bingo query traces/tiny.db "\n  SELECT score FROM wins"'),
                    "traces/tiny.txt", "15", "16")

    def test_value(self) -> None:
        self.drifts(f'It is <!-- value tiny flag "SELECT first_score FROM runs" -->{END}',
                    "traces/tiny.txt", "15", "16")

    def test_picture(self) -> None:
        self.drifts(f"<!-- picture tiny flag end Words at=end -->{END}",
                    "traces/tiny.txt", "14,6", "6,14", stale="end.svg")

    def test_simulator_step(self) -> None:
        self.drifts(f"<!-- simulator tiny stray-break Words at=fault -->{END}",
                    "traces/tiny.txt", "14,6", "99,14,6")

    def test_neighbours(self) -> None:
        self.write("chapters/README.md", "")
        self.write("chapters/01-a.md", f"# 1. A\n<!-- nav -->{END}")
        self.write("chapters/02-b.md", "# 2. B\n")
        self.drifts("", "chapters/02-b.md", "B", "C", stale="01-a.md")


class Refusals(Project):
    def test_what_no_refresh_can_mend(self) -> None:
        for page, complaint in [
            (f"<!-- code a.c thrice -->{END}", "defines no 'thrice'"),
            (f"<!-- code c.c -->{END}", "there is no file"),
            (f"<!-- code a.c twice from=while -->{END}", "no line holds 'while'"),
            (f"<!-- code a.c form=if -->{END}", "no option 'form'"),
            (f"<!-- cod a.c -->{END}", "'cod' is none of"),
            ("<!-- code a.c -->\nwords\n", "and then <!-- end -->"),
            (f"<!-- diff a.c a.c -->{END}", "do not differ"),
            (f"<!-- code a.c macros=no -->{END}", "takes only macros=yes"),
            (session("$ echo a", "keep=b"), "nothing matches b"),
            (session("$ echo a", "keep=(a"), "unterminated subpattern"),
            (session("$ false"), "exits with 1, not 0"),
            (session("$ true", "exit=1"), "exits with 0, not 1"),
            (session("$ false", "output=hidden"), "exits with 1, not 0"),
            (session("$ cmake --build build --target no-such-solver"), "no-such-solver"),
            (f'<!-- simulator tiny flag Words at="turn = 99" -->{END}', "finds nothing"),
            (f"<!-- simulator tiny flag Words at=fault -->{END}", "finds no fault"),
            (f"<!-- simulator tiny flag Words at=end against=flog -->{END}", "flog"),
            ("[a](gone.md)", "gone.md leads nowhere"),
            ("![a](gone.svg)", "gone.svg leads nowhere"),
            ("# Here\n[a](#there)", "#there leads nowhere"),
            ("[a](a.c#L99)", "#L99 leads nowhere"),
        ]:
            with self.subTest(page):
                self.write("README.md", page)
                self.assertIn(complaint, self.complaints(check=False))
                self.assertEqual(self.read(), page)

    def test_sound_links_and_quoted_directives_pass(self) -> None:
        self.write("README.md", "# A `b`, c\n# A `b`, c\n[a](#a-b-c-1) [b](a.c#L2) `[c](gone)`\n"
                                "```\n<!-- code gone.c -->\n```\n<!-- A remark. -->\n")
        self.assertEqual(self.complaints(check=True), "")


class Sessions(Project):
    def test_chapters_share_a_scratch_folder_even_when_one_is_refreshed(self) -> None:
        first = session("$ echo kept | tee note")
        self.write("chapters/01-a.md", first)
        self.write("chapters/02-b.md", session("$ cat note"))
        self.assertEqual(self.complaints(check=False, only="chapters/02-b.md"), "")
        self.assertIn("$ cat note\nkept\n", self.read("chapters/02-b.md"))
        self.assertEqual(self.read("chapters/01-a.md"), first)
        self.assertFalse((self.top / "note").exists())

    def test_no_command_may_need_a_file_from_a_fold(self) -> None:
        fold = "\n<details>\n" + session("$ echo a > inner") + session("$ cat inner outer")
        page = session("$ echo b > outer") + fold + "</details>\n" + session("$ cat outer")
        self.write("README.md", page)
        self.assertEqual(self.complaints(check=False), "")
        self.write("README.md", page + session("$ cat inner"))
        self.assertIn("exits with 1, not 0: cat inner", self.complaints(check=False))

    def test_no_fold_may_need_a_file_from_the_fold_before(self) -> None:
        self.write("README.md", "".join(f"\n<details>\n{session(command)}</details>\n"
                                        for command in ("$ echo a > inner", "$ cat inner")))
        self.assertIn("exits with 1, not 0: cat inner", self.complaints(check=False))

    def test_only_the_top_folder_loses_what_is_called_build(self) -> None:
        self.write("build-old/note", "")
        self.write("exercises/build-1.c", "")
        self.write("README.md", session("$ test -f exercises/build-1.c\n$ test ! -e build-old"))
        self.assertEqual(self.complaints(check=False), "")

    def test_only_what_matches_is_kept_and_every_cut_shows(self) -> None:
        self.write("report", "noise\n==12== bad read at 0x7f in main\nend\n")
        self.write("README.md", session("$ cat copy", 'keep="bad read|in main" '
                                                      'before="cp report copy"'))
        self.assertEqual(self.complaints(check=False), "")
        self.assertIn("```console\n$ cat copy\n... bad read ... in main\n```", self.read())

    def test_a_query_links_to_the_simulator_with_the_runs_that_it_saw(self) -> None:
        self.write("chapters/01-a.md", session(
            "$ build/bingo trace traces/tiny.txt --solver flag --solver no-reset\n"
            '$ build/bingo query traces/tiny.db "\n  SELECT count(*) FROM runs"'))
        self.assertEqual(self.complaints(check=False), "")
        self.assertIn("&runs=flag,no-reset&sql=SELECT%20count%28%2A%29%20FROM%20runs)",
                      self.read("chapters/01-a.md"))

    def test_commands_of_several_lines(self) -> None:
        self.assertEqual(split_session('$ a "b\nc"\nd\n$ e \\\nf\n$ g <<END\n$ h\nEND\ni\n'),
                         [('a "b\nc"', "d\n"), ("e \\\nf", ""), ("g <<END\n$ h\nEND", "i\n")])


class Contents(Project):
    def test_excerpts(self) -> None:
        path = self.top / "a.c"
        self.assertEqual(excerpt(path, ["twice"]), SOURCE.split("\n\n")[2])
        self.assertEqual(excerpt(path, ["LIMIT", "Box"]),
                         "enum { LIMIT = 3 };\n\ntypedef struct {\n    int n;\n} Box;")
        self.assertEqual(excerpt(path, ["twice"], "if ("),
                         'if (n > LIMIT) {\n    puts("}");\n}')
        self.assertRaises(BookError, excerpt, path, ["puts"])

    def test_an_excerpt_links_to_its_lines(self) -> None:
        self.write("README.md", f'<!-- code a.c twice from="if (" -->{END}')
        self.assertEqual(self.complaints(check=False), "")
        self.assertIn("(a.c#L7-L9)", self.read())

    def test_a_solver_is_plain_c_unless_its_macros_are_asked_for(self) -> None:
        self.write("s.c", '#include "bingo.h"\n\nvoid solve(Run *run, const Game *game) {\n'
                          "    TRACE_MARK(run, 0, 1, hits[1] = true);\n}\n")
        self.write("README.md", f"<!-- code s.c solve from=TRACE_MARK -->{END}"
                                f"<!-- code s.c solve from=TRACE_MARK macros=yes -->{END}")
        self.assertEqual(self.complaints(check=False), "")
        self.assertEqual([block[3] for block in FENCE.finditer(self.read())],
                         ["hits[1] = true;\n", "TRACE_MARK(run, 0, 1, hits[1] = true);\n"])

    def test_a_picture_shows_what_the_run_did_and_not_what_it_should_have(self) -> None:
        for solver, eleven in ("index-removal", "marked"), ("skip-after-remove", "missed"):
            trace = record(self.top, BUILD / "bingo", self.top, "tiny", solver)
            moment = Moment(trace, trace.step("turn = 5"), [])
            self.assertEqual(moment.slots(), [2, 3])
            self.assertEqual([board.won_on for board in moment.boards], [4, None, None])
            self.assertEqual(moment.boards[1].states, ["", "", "marked", eleven] + [""] * 5)


if __name__ == "__main__":
    unittest.main()
