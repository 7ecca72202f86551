"""A reader can reach every chapter, exercise and picture, and is shown no unchecked code."""

import re
import unittest
from pathlib import Path

from directive import FENCE, find_directives
from page import chapters, title_of

TOP = Path(__file__).resolve().parents[2]
BOOK = "".join(path.read_text() for path in chapters(TOP))


def prose_of(text: str) -> str:
    for directive in reversed(find_directives(text)):
        text = text[:directive.start] + text[directive.end:]
    return text


class Chapters(unittest.TestCase):
    def test_the_contents_list_every_chapter_in_order(self) -> None:
        contents = (TOP / "chapters/README.md").read_text()
        self.assertEqual(re.findall(r"^\| \[(\d+\. .*?)\]\((.*?)\)", contents, re.M),
                         [(title_of(path), path.name) for path in chapters(TOP)])

    def test_some_chapter_sets_every_exercise_and_stage(self) -> None:
        for exercise in TOP.glob("chapters/exercises/[!.]*"):
            stage = re.match(r"build-(\d+)", exercise.name)
            wanted = f"stages.md#stage-{stage[1]}" if stage else f"work/{exercise.name}"
            self.assertTrue(wanted in BOOK, f"no chapter names {wanted}")

    def test_all_code_and_output_comes_from_a_directive(self) -> None:
        for path in chapters(TOP):
            languages = {block[2] for block in FENCE.finditer(prose_of(path.read_text()))}
            self.assertLessEqual(languages, {"text", "sh"}, path.name)

    def test_every_picture_and_example_is_shown(self) -> None:
        files = [*TOP.glob("chapters/pictures/*"), *TOP.glob("chapters/examples/*.c")]
        self.assertEqual([path.name for path in files
                          if f"({path.parent.name}/{path.name}" not in BOOK], [])


if __name__ == "__main__":
    unittest.main()
