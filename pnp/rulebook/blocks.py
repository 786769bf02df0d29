"""A manuscript's Markdown as the few kinds of block that a rulebook has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from pnp.paper.drawing import Drawing
from pnp.rulebook.allowance import MOST_CHARACTERS, MOST_PARTS, MOST_PICTURES, Allowance
from pnp.rulebook.folder import TemplateFolder
from pnp.rulebook.material import Manuscript
from pnp.text.shaping import Span
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# A paragraph or list item that starts with this is a changed rule.
CHANGED = "★"
# What one try of the parser's rules counts against an allowance.
_RULE = 30
_DEEPEST = 40


@dataclass(frozen=True)
class Heading:
    level: int
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Paragraph:
    spans: tuple[Span, ...]
    changed: bool = False
    # For a list item: its number, or 0 for a bullet.
    item: int | None = None
    icon: Drawing | None = None


@dataclass(frozen=True)
class Illustration:
    drawing: Drawing
    description: str


@dataclass(frozen=True)
class Box:
    blocks: tuple["Block", ...]


Block: TypeAlias = Heading | Paragraph | Illustration | Box


@dataclass(frozen=True)
class Book:
    """The cover is the title with the paragraphs below it. Each rule (---) starts a part that fills one page."""

    cover: tuple[Block, ...]
    body: tuple[Block, ...]
    single_pages: tuple[tuple[Block, ...], ...]


def _bold(state: StateInline, silent: bool) -> bool:
    """Every ** switches bold type. CommonMark would miss those next to Chinese and Japanese punctuation."""
    if not state.src.startswith("**", state.pos):
        return False
    if not silent:
        state.push("bold", "", 0)
    state.pos += 2
    return True


def read_book(manuscript: Manuscript) -> Book:
    parser = MarkdownIt("commonmark", {"html": False})
    parser.inline.ruler.before("emphasis", "bold", _bold)
    own, text = manuscript.templates, manuscript.markdown
    parts: list[list[Block]] = [[]]
    for node in SyntaxTreeNode(_limited_tokens(parser, text, own) if own else parser.parse(text)).children:
        if node.type == "hr":
            parts.append([])
        else:
            parts[-1] += _blocks(node, manuscript.material.figures)
    body, *single_pages = parts
    cover: list[Block] = []
    if body and isinstance(body[0], Heading) and body[0].level == 1:
        cover = [body[0], *takewhile(lambda block: isinstance(block, Paragraph), body[1:4])]
    return Book(tuple(cover), tuple(body[len(cover) :]), tuple(tuple(part) for part in single_pages if part))


def _limited_tokens(parser: MarkdownIt, text: str, own: TemplateFolder) -> list[Token]:
    if len(text) > MOST_CHARACTERS:
        raise own.refusal(Message("a rulebook can have at most {most:,} characters", most=MOST_CHARACTERS))
    allowance = Allowance(own)

    def pay(*_state: object) -> bool:
        allowance.spend(_RULE)
        return False

    # As the first rule of every chain, it runs wherever the parser tries anything.
    parser.block.ruler.before("table", "pay", pay, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.inline.ruler.before("text", "pay", pay)
    tokens = parser.parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    if sum(token.type == "image" for token in inline) > MOST_PICTURES:
        raise own.refusal(Message("a rulebook can have at most {most} pictures", most=MOST_PICTURES))
    if sum(token.type == "hr" for token in tokens) > MOST_PARTS:
        raise own.refusal(Message("a rulebook can have at most {most} parts that start with ---", most=MOST_PARTS))
    if _depth(tokens) > _DEEPEST:
        raise own.refusal(Message("its lists, boxes or emphases lie too deep within each other"))
    return tokens


def _depth(tokens: list[Token]) -> int:
    levels = accumulate(token.nesting for token in tokens)
    return max((level + _depth(token.children or []) for level, token in zip(levels, tokens, strict=True)), default=0)


def _blocks(node: SyntaxTreeNode, figures: Mapping[str, Drawing]) -> Iterator[Block]:
    if node.type == "heading":
        yield Heading(int(node.tag[1]), _spans(node.children[0]))
    elif node.type == "paragraph":
        yield from _paragraph(node.children[0], figures)
    elif node.type == "blockquote":
        yield Box(tuple(block for child in node.children for block in _blocks(child, figures)))
    elif node.type in ("bullet_list", "ordered_list"):
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            for at, block in enumerate(block for child in item.children for block in _blocks(child, figures)):
                if isinstance(block, Paragraph) and not at:
                    block = replace(block, item=number if node.type == "ordered_list" else 0)
                yield block
    else:
        yield from (Paragraph((Span(line),)) for line in node.content.splitlines())


def _paragraph(inline: SyntaxTreeNode, figures: Mapping[str, Drawing]) -> Iterator[Block]:
    """An image by itself is an illustration. Before text, it is that text's icon."""
    images = [_illustration(child, figures) for child in inline.children if child.type == "image"]
    spans = _spans(inline)
    if not any(span.text.strip() for span in spans):
        yield from images
        return
    changed = inline.content.startswith(CHANGED)
    first = spans[0].text.removeprefix(CHANGED if changed else "").lstrip()
    yield Paragraph((spans[0]._replace(text=first), *spans[1:]), changed, icon=images[0].drawing if images else None)
    yield from images[1:]


def _illustration(image: SyntaxTreeNode, figures: Mapping[str, Drawing]) -> Illustration:
    source = str(image.attrs["src"])
    if (name := source.removeprefix("figure:")) not in figures:
        raise BadInput(
            Message(
                "The template asks for the picture {source}, which does not exist. It can use: {known:list}.",
                source=source,
                known=[f"figure:{name}" for name in figures],
            )
        )
    return Illustration(figures[name], "".join(span.text for span in _spans(image)))


def _spans(parent: SyntaxTreeNode) -> tuple[Span, ...]:
    spans: list[Span] = []
    bold = False

    def add(node: SyntaxTreeNode) -> None:
        nonlocal bold
        bold ^= node.type == "bold"
        if node.type != "image":
            text = " " if node.type.endswith("break") else "" if node.children else node.content
            if spans and spans[-1].bold == bold:
                spans[-1] = Span(spans[-1].text + text, bold)
            elif text:
                spans.append(Span(text, bold))
            for child in node.children:
                add(child)

    for child in parent.children:
        add(child)
    return tuple(spans)
