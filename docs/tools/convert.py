"""Turns a page of GitHub's Markdown into one that Doxygen shows the same way."""

import re
from collections.abc import Callable
from html import escape

from directive import CODE_SPAN, outside_fences
from links import HEADING, anchors
from page import PAGE_FIRST
from session import split_session

LINK = re.compile(r"(!?)\[((?:[^\[\]]|\[[^\]]*\])*)\]\(([^)\s]+)\)")
SQL_WORD = re.compile(r"\b(SELECT|FROM|WHERE|AND|OR|NOT|IN|AS|GROUP BY|ORDER BY|PARTITION BY|"
                      r"HAVING|LIMIT|OVER|DESC|EXCEPT|JOIN|USING|DISTINCT|BETWEEN|FILTER)\b")


def raw(html: str) -> str:
    """HTML that Doxygen passes on untouched. Even here it heeds the marks of its own comments."""
    html = re.sub(r"[*\\@`]", lambda mark: f"&#{ord(mark[0])};", html)
    return f"\n\\htmlonly[block]\n{html}\n\\endhtmlonly\n"


def literal(text: str) -> str:
    """Text in which Doxygen sees no command, link, emphasis or dash."""
    text = re.sub(r'(---?|::|[\\@&$#<>%"|.*])', r"\\\1", text.replace("\n", " "))
    return re.sub(r"(?<![\w\\])(?=[A-Za-z_])", "%", text)


def session_html(text: str) -> str:
    """A shell session, with the commands set off from their output."""
    html = ""
    for command, output in split_session(text):
        typed = SQL_WORD.sub(r"<b>\1</b>", escape(command))
        html += f'<span class="command">{typed}</span>\n{escape(output)}'
    return html or escape(text)


def lines_html(text: str, is_diff: bool = False) -> str:
    """A listing in which each line is an element, so that a long one can wrap under itself."""
    html = ""
    for line in text.splitlines():
        kind = ""
        if is_diff:
            kind = {"+": " added", "-": " removed"}.get(line[:1], "")
        html += f'<div class="line{kind}">{escape(line) or " "}</div>'
    return f'<div class="fragment">{html}</div>'


def listing(language: str, text: str) -> str:
    """A fenced block's text. Doxygen colours C and SQL, and links C to the reference."""
    if language in ("c", "sql") and not re.search(r"[@\\](end)?code\b", text):
        return f"```{{.{language}}}\n{text}```"
    if language == "console":
        return raw(f'<pre class="console" tabindex="0">{session_html(text)}</pre>')
    if language in ("text", ""):
        return raw(f'<pre tabindex="0">{escape(text)}</pre>')
    return raw(lines_html(text, is_diff=language == "diff"))


def block(fence: re.Match[str]) -> str:
    """A fenced block. A word after its language, as in `c plain`, becomes a class around it."""
    language, _, kind = fence[2].strip().partition(" ")
    if not kind:
        return listing(language, fence[3])
    return raw(f'<div class="{kind}">') + f"\n{listing(language, fence[3])}\n" + raw("</div>")


class Converter:
    """Converts one page, which Doxygen will know by `label`.

    `address` gives a link's address on the site, or None if the site leaves its target out.
    `figure` gives the HTML for a picture's link and description.
    """

    def __init__(self, label: str, address: Callable[[str], str | None],
                 figure: Callable[[str, str], str]) -> None:
        self.figure = figure
        self.label = label
        self.address = address
        self.anchors: list[str] = []
        self.kept: list[str] = []

    def convert(self, markdown: str) -> str:
        """The whole page."""
        self.anchors = anchors(markdown)
        return outside_fences(markdown, self.prose, block)

    def keep(self, finished: str) -> str:
        """A token that stands for finished text while the rest is rewritten."""
        self.kept.append(finished)
        return f"\0{len(self.kept) - 1}\0"

    def restore(self, text: str) -> str:
        """The text with its tokens replaced."""
        return re.sub(r"\0(\d+)\0", lambda token: self.restore(self.kept[int(token[1])]), text)

    def heading(self, match: re.Match[str]) -> str:
        """A heading with a label. The first is the page's title."""
        anchor = self.anchors.pop(0)
        words = re.sub(r"^(\d+)\. ", r"\1 · ", match[2].replace("`", "")).replace("--", r"\--")
        label = self.label if match[1] == "#" else f"{self.label}-{anchor}"
        return self.keep(f"{match[1]} {words} {{#{label}}}")

    def code_span(self, match: re.Match[str]) -> str:
        """Code within a line."""
        text = match[0].strip("`").strip().replace("\\|", "|")
        return self.keep(f"<code>{literal(text)}</code>")

    def link(self, match: re.Match[str]) -> str:
        """A link or a picture, with the address that it has on the site."""
        if match[1]:
            return self.keep(raw(self.figure(match[3], match[2])))
        address = self.address(match[3])
        if address is None:
            return match[2]
        return self.keep(f'<a href="{address}">') + match[2] + self.keep("</a>")

    def prose(self, text: str) -> str:
        """What stands between two fenced blocks."""
        text = text.replace(PAGE_FIRST, "")
        text = CODE_SPAN.sub(self.code_span, HEADING.sub(self.heading, text))
        text = re.sub(r"<!-- nav -->\n(.*)", self.navigation, text)
        text = re.sub(r"<!--.*?-->", "", text, flags=re.S)
        text = re.sub(r"</?details>|</?summary>", lambda tag: self.keep(raw(tag[0])), text)
        text = text.replace('"', r'\"')  # Doxygen would show the tags between two quotes.
        text = re.sub(r"^<sub>(.*)</sub>$", r'<div class="source">\1</div>', text, flags=re.M)
        for stars, tag in (r"\*\*", "b"), (r"\*", "em"):
            text = re.sub(rf"(?<!\w){stars}(?=[^\s*])([^*]+)(?<=\S){stars}",
                          rf"<{tag}>\1</{tag}>", text)
        text = re.sub(r"(--(?=\w)|[@%#])", r"\\\1", LINK.sub(self.link, text))
        # A word such as Run that starts a sentence is not the type of that name.
        return self.restore(re.sub(r"(?<![^\s>\"])(?=[A-Z][a-z])", "%", text))

    def navigation(self, match: re.Match[str]) -> str:
        """The links to the chapters before and after."""
        links = "".join(f'<a href="{self.address(link[3])}">{escape(link[2])}</a>'
                        for link in LINK.finditer(self.restore(match[1])))
        return self.keep(raw(f'<nav class="chapters" aria-label="Neighbours">{links}</nav>'))
