"""The site builds with no warning, shows what the Markdown says, and has no dead link."""

import io
import os
import re
import shutil
import tempfile
import unittest
from contextlib import redirect_stderr
from html import unescape
from pathlib import Path

from directive import CODE_SPAN, FENCE
from links import dead_site_links
from page import PAGE_FIRST
from website import TOP, Site, build

BINGO = Path(os.environ["BUILD_DIR"]) / "bingo"
DOXYGEN = os.environ["DOXYGEN"]


def squeezed(text: str) -> str:
    return " ".join(text.split())


def text_of(page: Path) -> str:
    html = page.read_text(encoding="utf-8").replace("</div>", " ")
    return squeezed(unescape(re.sub(r"<[^>]*>", "", html)))


class BuiltSite(unittest.TestCase):
    """The site stays in SITE_DIR afterwards, for the tests in the browser."""

    folder = Path(os.environ["SITE_DIR"]).resolve()
    complaints: list[str]

    @classmethod
    def setUpClass(cls) -> None:
        shutil.rmtree(cls.folder, ignore_errors=True)
        cls.folder.mkdir()
        cls.complaints = build(Site(cls.folder), BINGO, DOXYGEN)

    def test_nothing_is_wrong(self) -> None:
        self.assertEqual(self.complaints, [])

    def test_doxygen_changes_no_code(self) -> None:
        for path, label in Site(self.folder).labels.items():
            shown = text_of(self.folder / f"{label}.html")
            text = path.read_text().replace(PAGE_FIRST, "")
            pieces = [re.sub(r"^\$ ", "", block[3], flags=re.M) if block[2] == "console"
                      else block[3] for block in FENCE.finditer(text)]
            pieces += [span[0].strip("`").replace("\\|", "|")
                       for span in CODE_SPAN.finditer(FENCE.sub("", text))]
            self.assertEqual([piece for piece in pieces if squeezed(piece) not in shown], [], label)
            stray = set(re.findall(r"%\w+", shown)) - set(re.findall(r"%\w+", text))
            self.assertEqual(stray, set(), label)

    def test_no_tag_shows_as_text(self) -> None:
        for label in Site(self.folder).labels.values():
            html = (self.folder / f"{label}.html").read_text()
            self.assertEqual(re.findall(r"&lt;/(?:em|b|code|a)&gt;", html), [], label)

    def test_every_excerpt_links_to_its_lines(self) -> None:
        links = [link for page in self.folder.glob("book-*.html")
                 for caption in re.findall(r'<div class="source">.*?</div>', page.read_text())
                 for link in re.findall(r'href="(?!simulator)([^"]*)"', caption)]
        self.assertTrue(links)
        self.assertEqual([link for link in links if not re.search(r"\.html.*#l\d+$", link)], [])


class SiteForAClass(unittest.TestCase):
    def test_it_builds_without_the_solutions_and_without_lunr(self) -> None:
        with tempfile.TemporaryDirectory() as name, redirect_stderr(io.StringIO()) as remarks:
            folder = Path(name).resolve()
            site = Site(folder, with_solutions=False)
            self.assertEqual(build(site, BINGO, DOXYGEN, lunr=folder / "absent.js"), [])
            self.assertIn("no search", remarks.getvalue())
            self.assertNotIn("search.html", (folder / "book.html").read_text())
            shown = " ".join(text_of(page) for page in folder.glob("*.html"))
        elsewhere = squeezed(" ".join(
            path.read_text() for pattern in ("src/**/*.[ch]", "chapters/ex*/*", "traces/*.sql")
            for path in TOP.glob(pattern)))
        for solution in TOP.glob("chapters/solutions/[!.]*"):
            lines = [squeezed(line) for line in solution.read_text().splitlines()]
            telling = [line for line in lines if len(line) > 40 and line not in elsewhere]
            self.assertEqual([line for line in telling if line in shown], [], solution.name)


class DeadLinks(unittest.TestCase):
    def test_each_kind_is_found(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "a.html").write_text(
                '<a id="here" href="a.html#here"><a href="#gone"><a href="b.html">'
                '<img src="c.svg">')
            self.assertEqual([complaint.split()[3] for complaint in dead_site_links(Path(folder))],
                             ["#gone", "b.html", "c.svg"])


if __name__ == "__main__":
    unittest.main()
