"""Every chapter has the parts that the book promises, and shows nothing that goes unchecked."""

import re
import unittest
from pathlib import Path

from directive import FENCE, find_directives
from links import HEADING
from page import chapters, title_of

TOP = Path(__file__).resolve().parents[2]
PARTS = {
    "an excerpt from src/": r"<!-- code src/",
    "a prediction": r"<details>\n<summary>Predict: .+?</summary>\n\n.+?\n\n</details>",
    "a target that is built and run": r"\$ cmake --build build --target (\S+)\n.*\$ build/\1 ",
    "a picture from a trace": r"<!-- picture ",
    "a query": r"\$ build/bingo query ",
    "a simulator link": r"<!-- simulator ",
    "links to its neighbours": r"<!-- nav -->\n[^\n]+\n<!-- end -->\n$",
}


def prose_of(text: str) -> str:
    for directive in reversed(find_directives(text)):
        text = text[:directive.start] + text[directive.end:]
    return re.sub(r"<!--.*?-->", "", text, flags=re.S)


class Chapters(unittest.TestCase):
    def test_they_are_numbered_in_order_and_listed(self) -> None:
        self.assertGreaterEqual(len(chapters(TOP)), 10)
        contents = (TOP / "chapters/README.md").read_text()
        for number, path in enumerate(chapters(TOP), 1):
            self.assertRegex(path.name + title_of(path), rf"^{number:02}-.*\.md{number}\. ")
            self.assertIn(f"[{title_of(path)}]({path.name})", contents)

    def test_each_has_every_part(self) -> None:
        for path in chapters(TOP):
            for part, pattern in PARTS.items():
                self.assertTrue(re.search(pattern, path.read_text(), re.S),
                                f"{path.name} lacks {part}")

    def test_each_ends_with_its_exercises_and_takeaways(self) -> None:
        for path in chapters(TOP):
            text = path.read_text()
            headings = [heading[2] for heading in HEADING.finditer(prose_of(text))]
            self.assertEqual(headings[-2:], ["Exercise", "Takeaways"], path.name)
            exercises = list(TOP.glob(f"chapters/exercises/{path.name[:2]}-*"))
            self.assertTrue(exercises, path.name)
            for exercise in exercises:
                self.assertTrue(f"work/{exercise.name}" in text, f"{path.name}: {exercise.name}")

    def test_correct_code_comes_first(self) -> None:
        for path in chapters(TOP):
            first = next(it for it in find_directives(path.read_text())
                         if it.name in ("code", "diff"))
            self.assertNotRegex(" ".join(first.words), "pitfalls/|exercises/", path.name)

    def test_the_prose_has_a_chapters_length_and_no_unchecked_code(self) -> None:
        for path in chapters(TOP):
            prose = prose_of(path.read_text())
            self.assertLessEqual({block[2] for block in FENCE.finditer(prose)}, {"text"}, path.name)
            self.assertTrue(1000 <= len(prose.split()) <= 2500, (path.name, len(prose.split())))

    def test_every_picture_is_shown(self) -> None:
        book = "".join(path.read_text() for path in chapters(TOP))
        self.assertEqual([path.name for path in TOP.glob("chapters/pictures/*")
                          if f"(pictures/{path.name})" not in book], [])


if __name__ == "__main__":
    unittest.main()
