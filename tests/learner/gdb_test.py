"""A recording has the frames and the values that gdb sees in an ordinary build of the program.

gdb stops before a line runs, so its values are those of the step before that line's.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BINGO, COMPILER, GDB = sys.argv[1:4]

# Each arrival at a line, without the steps that only come back to it from a call.
ARRIVALS = '''SELECT step, file, line, code FROM steps
              WHERE step - 1 NOT IN (SELECT last_step FROM calls) ORDER BY step'''


def run(*words: object, **options: Any) -> str:
    done = subprocess.run([str(word) for word in words], check=True, text=True,
                          stdout=subprocess.PIPE, **options)
    return str(done.stdout)


def is_simple(code: str) -> bool:
    """Whether a line is one statement, at which gdb stops once each time that it runs."""
    return bool(re.fullmatch(r'\s*(if .*|[^};]*;|.* = \{.*;)', code)) and 'for (' not in code


class Comparison(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.compared = 0

    def same(self, ours: Any, theirs: Any, name: str) -> None:
        """What was never set is None in a recording, and anything at all to gdb."""
        if isinstance(theirs, list):
            self.assertEqual(len(ours), len(theirs), name)
            for i, item in enumerate(theirs):
                self.same(ours[i], item, f'{name}[{i}]')
        elif isinstance(theirs, dict):
            for key, item in theirs.items():
                self.same(ours[key], item, f'{name}.{key}')
        elif ours is not None:
            self.compared += 1
            if isinstance(theirs, str):
                self.assertEqual(ours == 'NULL', theirs == 'NULL', name)
            else:
                self.assertEqual(type(theirs)(ours), theirs, name)

    def state(self, step: int) -> Any:
        return json.loads(run(BINGO, 'replay', 'run.db', '--step', step, '--json', cwd=self.folder))

    def check_sample(self, sample: Any, step: int) -> None:
        name = f'{sample["place"]}, arrival {sample["arrival"]}'
        now, before = self.state(step), self.state(step - 1)
        self.assertEqual([(frame['function'], frame['line']) for frame in now['frames']],
                         [(frame['function'], frame['line']) for frame in sample['frames']], name)
        for shown, earlier, seen in zip(now['frames'], before['frames'], sample['frames']):
            self.assertLessEqual(set(seen['variables']), set(shown['variables']), name)
            for variable in set(seen['variables']) & set(earlier['variables']):
                self.same(earlier['variables'][variable], seen['variables'][variable],
                          f'{name}: {variable}')
        self.same(before['globals'], sample['globals'], name)

    def compare(self, source: Path, files: list[Path], text: str) -> int:
        """Compares the samples of one run, and gives their number."""
        (self.folder / 'in').write_text(text)
        run(BINGO, 'trace', '--source', source, '-o', 'run.db', cwd=self.folder, input=text)
        steps = defaultdict(list)
        for row in json.loads(run(BINGO, 'query', 'run.db', ARRIVALS, '--json', cwd=self.folder)):
            if is_simple(row['code']):
                steps[row['file'], row['line']].append(row['step'])

        run(COMPILER, '-g', '-O0', *files, '-o', 'plain', cwd=self.folder)
        environment = dict(os.environ, PLACES=json.dumps(list(steps)), INPUT='in')
        printed = run(GDB, '-nx', '-batch', '-iex', 'set debuginfod enabled off',
                      '-x', HERE / 'gdb_frames.py', 'plain', cwd=self.folder, env=environment)
        samples = [json.loads(found) for found in re.findall(r'^SAMPLE (.*)', printed, re.M)]
        self.assertEqual({tuple(sample['place']) for sample in samples}, set(steps))
        for sample in samples:
            file, line = sample['place']
            self.check_sample(sample, steps[file, line][sample['arrival'] - 1])
        return len(samples)

    def test_a_tour_of_what_learners_write(self) -> None:
        tour = HERE / 'data' / 'tour'
        self.assertGreater(self.compare(tour, sorted(tour.glob('*.c')), '12 word\n3,4\n'), 80)
        self.assertGreater(self.compared, 3000)

    def test_a_solution(self) -> None:
        source = HERE.parents[1] / 'chapters' / 'examples' / 'day4.c'
        game = run(BINGO, 'generate', '--boards', 1, '--seed', 1)
        self.assertGreater(self.compare(source, [source], game), 30)
        self.assertGreater(self.compared, 3000)


if __name__ == '__main__':
    unittest.main(argv=sys.argv[:1])
