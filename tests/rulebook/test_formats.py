"""HTML, Markdown, and users' own templates."""

import json
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.paper.geometry import read_pages

TITLE = "<b>{{ 7*7 }}</b> **x** [a](b) &amp; {count} \\ #"
NOTES = [
    "# no heading",
    "1. no list",
    "---",
    "> <script>alert(1)</script>",
    "![x](figure:parts) `a` _b_ ~~c~~",
    "★ star",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


def test_a_users_text_stays_text_in_every_format(pnp, folder):
    notes = json.dumps("\n".join(NOTES), ensure_ascii=False)
    (folder / "v.toml").write_text(f'extends = "linko"\ntitle = {json.dumps(TITLE)}\nnotes = {notes}', encoding="utf-8")
    for ending in ("pdf", "html", "md"):
        pnp(f"rules v.toml --no-check -o r.{ending}")
    printed = read_pages(folder / "r.pdf")[0].text
    assert all(text in printed for text in (TITLE, *NOTES))
    markdown = MarkdownIt().enable("strikethrough").render((folder / "r.md").read_text(encoding="utf-8"))
    for page in (Page((folder / "r.html").read_text(encoding="utf-8")), Page(markdown)):
        assert {TITLE, *NOTES} <= set(page.texts)
        assert not {"script", "b", "a"} & {tag for tag, _ in page.tags}


def test_html_is_one_file_with_its_language_and_direction(pnp, folder):
    pnp("rules linko --no-check --lang ar -o r.html")
    tags = Page((folder / "r.html").read_text(encoding="utf-8")).tags
    assert tags[0] == ("html", {"lang": "ar", "dir": "rtl"})
    ids = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    links = {attributes[key] for _, attributes in tags for key in ("href", "src") if key in attributes}
    assert links and links <= ids


@pytest.mark.parametrize("code", ["zh-TW", "ja", "ko"])
def test_bold_type_works_next_to_cjk_punctuation(pnp, folder, code):
    pnp(f"rules cool-runnings --no-check --lang {code} -o r.md")
    html = MarkdownIt().render((folder / "r.md").read_text(encoding="utf-8"))
    assert "**" not in html and html.count("<strong>") > 10
    assert len(re.findall('<img src="data:image/png', html)) > 10


def own_template(folder, text):
    (folder / "mine").mkdir(exist_ok=True)
    (folder / "mine/linko.md.j2").write_text(text, encoding="utf-8")


def test_a_users_template_replaces_ours(pnp, folder):
    own_template(
        folder, "# {{ title }}\n\n{% trans %}Set-up{% endtrans %}: {{ rules['setup.hand'] }}\n\n![](figure:parts)"
    )
    pnp("rules linko --no-check --lang de --templates mine -o r.pdf")
    (page,) = read_pages(folder / "r.pdf")
    assert ": 13" in page.text and "Set-up" not in page.text and page.placements


def test_the_html_pages_frame_can_be_replaced_too(pnp, folder):
    (folder / "rulebook.html.j2").write_text("<main>{{ title }}{{ parts[0] }}</main>")
    assert not pnp("rules linko --no-check --templates . --set 'title=A & B' -o r.html").stderr
    assert (folder / "r.html").read_text(encoding="utf-8").startswith("<main>A &amp; B<h2>The idea</h2>")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ok\n{% if %}", "linko.md.j2, line 2"),
        ("ok\n{{ nothing }}", "line 2: 'nothing' is undefined"),
        ("{{ gettext.__globals__['re'] }}", "unsafe"),
        ("{{ ''.__class__.__mro__ }}", "unsafe"),
        ("{% include '../../secret' %}", "secret"),
        ("{{ 'a' * 10**10 }}", "too large"),
        ("{% include 'linko.md.j2' %}", "recursion"),
        ("![](/etc/picture.png)", "It can use: figure:parts"),
    ],
)
def test_a_broken_or_prying_template_gets_a_message(pnp, folder, text, message):
    own_template(folder, text)
    assert message in pnp("rules linko --no-check --templates mine -o r.html", status=2).stderr
    assert not (folder / "r.html").exists()
