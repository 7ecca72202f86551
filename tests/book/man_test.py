"""The man page says all that --help says, and is installed."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["BUILD_DIR"])


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def plain(roff: str) -> str:
    text = re.sub(r"^\.[A-Za-z]+|\\f[BR]|\\&", "", roff, flags=re.M)
    for escape, character in ("\\-", "-"), ("\\(aq", "'"), ("\\(ga", "`"), ("\\e", "\\"):
        text = text.replace(escape, character)
    return " ".join(text.split())


class ManPage(unittest.TestCase):
    def test_the_installed_page_holds_every_line_of_every_help(self) -> None:
        with tempfile.TemporaryDirectory() as prefix:
            output("cmake", "--install", BUILD / "docs", "--prefix", prefix)
            page = plain(next(Path(prefix).glob("**/man1/bingo.1")).read_text())
        listing = output(BUILD / "bingo", "--help").split("Commands:\n")[1].split("\n\n")[0]
        names = [line.split()[0] for line in listing.splitlines()]
        self.assertIn("solve", names)
        for name in names:
            for line in output(BUILD / "bingo", name, "--help").splitlines():
                words = " ".join(re.sub("^(Usage|Options):", "", line).split())
                self.assertTrue(words in page, f"the page lacks: {line}")


if __name__ == "__main__":
    unittest.main()
