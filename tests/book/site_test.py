"""The site builds with no warning, shows what the Markdown says, and has no dead link."""

import os
import re
import shutil
import tempfile
import unittest
from html import unescape
from pathlib import Path

from directive import CODE_SPAN, FENCE
from links import dead_site_links
from page import PAGE_FIRST
from website import Site, build


def squeezed(text: str) -> str:
    return " ".join(text.split())


class BuiltSite(unittest.TestCase):
    folder: Path
    complaints: list[str]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp()).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.complaints = build(cls.folder, Path(os.environ["BUILD_DIR"]) / "bingo", "doxygen",
                               Path(os.environ["THEME_DIR"]))

    def test_nothing_is_wrong(self) -> None:
        self.assertEqual(self.complaints, [])

    def test_doxygen_changes_no_code(self) -> None:
        for path, label in Site(self.folder).labels.items():
            html = (self.folder / f"{label}.html").read_text()
            shown = squeezed(unescape(re.sub(r"<[^>]*>", "", html.replace("</div>", " "))))
            text = path.read_text().replace(PAGE_FIRST, "")
            pieces = [re.sub(r"^\$ ", "", block[3], flags=re.M) if block[2] == "console"
                      else block[3] for block in FENCE.finditer(text)]
            pieces += [span[0].strip("`").replace("\\|", "|")
                       for span in CODE_SPAN.finditer(FENCE.sub("", text))]
            self.assertEqual([piece for piece in pieces if squeezed(piece) not in shown], [], label)
            self.assertEqual(shown.count("%"), re.sub(r"<!--.*?-->", "", text).count("%"), label)

    def test_no_tag_shows_as_text(self) -> None:
        for label in Site(self.folder).labels.values():
            html = (self.folder / f"{label}.html").read_text()
            self.assertEqual(re.findall(r"&lt;/(?:em|b|code|a)&gt;", html), [], label)

    def test_the_sidebar_lists_the_chapters_in_order(self) -> None:
        listed = re.findall(r'"(book-\d\d[\w-]*)\.html"', (self.folder / "book.js").read_text())
        self.assertEqual(listed, list(Site(self.folder).book.values()))

    def test_search_finds_headings_terms_and_functions(self) -> None:
        index = "".join(path.read_text() for path in self.folder.glob("search/all_*.js"))
        for words in '["pasted", ["../book-06', '["sentinel", ["../book-03', "referee_judge":
            self.assertTrue(words in index, words)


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
