"""A variant's changes in the words of its rulebook, for whoever reports on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from pnp._notices import collecting
from pnp.games import edition
from pnp.paper.press import Press
from pnp.results.changes import RuleChange
from pnp.rulebook.blocks import Box, Heading, Paragraph, read_book
from pnp.rulebook.house_material import with_house
from pnp.rulebook.material import Manuscript
from pnp.rulebook.writing import write_manuscript
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.options import Value

_HEADING = "What is different from the standard game"


@dataclass(frozen=True, kw_only=True)
class _Narrowed(Variant):
    """Its rulebook takes these keys, and no others, for its changes."""

    keys: tuple[str, ...]

    @property
    def changes(self) -> dict[str, Value]:
        return {key: self.rules[key] for key in self.keys}


def rule_changes(
    variant: Variant, options: Iterable[str] | None = None, language: Language | None = None
) -> tuple[RuleChange, ...]:
    """From the bundled templates. Of these options, or else of all that differs from the standard game."""
    parts: Mapping[str, Iterable[str]] = variant.rules.parts() if options is None else {key: [key] for key in options}
    if not parts:
        return ()
    plain = replace(variant, theme={}, notes={})
    game, press = edition(variant.game), Press("", language=language or Language())
    # Its pictures are never shown, so a letter that they lack is of no concern.
    with collecting():
        material = game.rulebook_material(plain, press, None)
    material = with_house(material, plain, press, lambda *told: game.tell(plain, *told))

    def sentences(keys: Iterable[str]) -> list[str]:
        return _boxed(write_manuscript(_Narrowed(**vars(plain), keys=tuple(keys)), press, material, None, None))

    own = {part: sentences(keys) for part, keys in parts.items()}
    # The count of all special cards stands under the keys of the first, and is not its alone.
    for card in variant.rules.house.cards:
        named = [one for one in own.get(card.key, ()) if variant.title_of(card, press.language.code) in one]
        own |= {card.key: named} if named else {}
    told: dict[tuple[str, ...], list[str]] = {}
    for sentence in sentences(key for keys in parts.values() for key in keys):
        told.setdefault(tuple(part for part in parts if sentence in own[part]), []).append(sentence)
    untold = [RuleChange((part,), "") for part in parts if not own[part]]
    return (*(RuleChange(behind, press.language.sentence_gap.join(text)) for behind, text in told.items()), *untold)


def _boxed(manuscript: Manuscript) -> list[str]:
    def text(block: Heading | Paragraph) -> str:
        return "".join(span.text for span in block.spans)

    heading = manuscript.press.language.pattern(_HEADING)
    for box in read_book(manuscript).body:
        if isinstance(box, Box) and isinstance(first := box.blocks[0], Heading) and text(first) == heading:
            return [text(block) for block in box.blocks if isinstance(block, Paragraph) and block.item is not None]
    return []
