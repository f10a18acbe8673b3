"""The manual leads nowhere that is not there."""

import re
import shlex
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

import click
import pytest
from markdown_it import MarkdownIt

from services.cli import main
from services.cli.serve import serve

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    for token in MarkdownIt("commonmark").enable("table").parse(page.read_text()):
        yield token
        yield from token.children or ()


def links(page):
    found = (token.attrGet("href") or token.attrGet("src") for token in tokens(page))
    for link in filter(None, found):
        if "://" not in link:
            path, _, anchor = unquote(link).partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    parsed = list(tokens(page))
    titles = (parsed[n + 1].content for n, each in enumerate(parsed) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def code_in(page):
    """Each line of code, and whether it is meant to be typed whole."""
    for token in tokens(page):
        if token.type in ("code_inline", "code_block", "fence"):
            for line in token.content.replace("\\\n", " ").splitlines():
                yield line, token.type != "code_inline"


def parse(words, whole):
    command = main
    while isinstance(command, click.Group) and words and words[0] not in ("…", "COMMAND"):
        name, *words = words
        assert name in command.commands, f"There is no command {name}."
        command = command.commands[name]
    if whole:
        command.make_context(command.name, words)
    elif words[:1] != ["COMMAND"]:
        flags = {name for each in command.params for name in each.opts}
        assert set(re.findall(r"--[\w-]+", " ".join(words))) <= flags


@each_page
def test_every_link_and_anchor_resolves(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no #{anchor}"


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


@each_page
def test_every_command_line_parses(page):
    for line, whole in code_in(page):
        if found := re.search(r"(?:^|\$ |uv run |bin/|--rm \w+ )meadhall (.+)", line):
            parse(shlex.split(found[1], comments=True), whole)
        if found := re.search(r"python -m ([\w.]*\w)(?: |$)", line):
            assert find_spec(found[1]), line


@pytest.mark.parametrize("line", ["serve --colour red", "serve --port many", "verify", "pack mend"])
def test_a_wrong_command_line_is_caught(line):
    with pytest.raises((click.UsageError, AssertionError)):
        parse(line.split(), whole=True)


def test_every_flag_of_serve_is_on_its_page():
    text = (ROOT / "docs/running.md").read_text()
    assert [each.opts for each in serve.params if each.opts[0] not in text] == []


def test_the_public_python_names_exist():
    names = re.findall(r"`(\w+\.[\w.]+)\.(\w+)`", (ROOT / "docs/compatibility.md").read_text())
    assert names
    assert all(hasattr(import_module(module), name) for module, name in names)
