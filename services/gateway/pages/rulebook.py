"""A `rules.md` as HTML, in which each rule has an anchor and each mention of one is a link."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_RULE_ID = re.compile(r"\b([A-Z]+-\d+\.\d+)\b")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")

Locate = Callable[[str], str | None]
"""The address of a rule, or `None` if there is no such rule."""


class Section(NamedTuple):
    anchor: str
    title: str


class Rulebook(NamedTuple):
    title: str
    sections: list[Section]
    body: Markup
    """Without the title."""
    rulings: list[Markup]
    """Each rule that holds a ruling."""


def rulebook_of(markdown: str, locate: Locate) -> Rulebook:
    """`markdown` begins with its title."""
    _, title, _, *tokens = _MARKDOWN.parse(markdown)
    sections, ruled = [], []
    for place, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            text = tokens[place + 1].content
            sections.append(Section("-".join(re.findall(r"\w+", text.lower())), text))
            token.attrSet("id", sections[-1].anchor)
        elif token.type == "list_item_open" and (rule := _rule_defined(tokens[place + 1 :])):
            token.attrSet("id", rule)
            token.attrSet("class", "rule")
            if "*(ruling" in tokens[place + 2].content:
                ruled.append(tokens[place + 2])
        elif token.children:
            _mark_rulings(token.children)
            token.children = [new for old in token.children for new in _linked(old, locate)]
    rulings = [_rendered([inline]) for inline in ruled]
    return Rulebook(title.content, sections, _rendered(tokens), rulings)


def _rendered(tokens: list[Token]) -> Markup:
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _rule_defined(item: list[Token]) -> str | None:
    found = re.match(rf"\*\*{_RULE_ID.pattern}\*\*", item[1].content)
    return found[1] if found else None


def _mark_rulings(inline: list[Token]) -> None:
    for token, following in pairwise(inline):
        if token.type == "em_open" and following.content.startswith("(ruling"):
            token.attrSet("class", "ruling")


def _linked(token: Token, locate: Locate) -> Iterator[Token]:
    if token.type != "text":
        yield token
        return
    for part in _RULE_ID.split(token.content):
        text = Token("text", "", 0, content=part)
        if _RULE_ID.fullmatch(part) and (address := locate(part)):
            yield Token("link_open", "a", 1, attrs={"href": address})
            yield text
            yield Token("link_close", "a", -1)
        else:
            yield text
