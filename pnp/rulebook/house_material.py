"""What every game's template is given about house rules and special cards. `house.md.j2` prints it."""

from collections.abc import Callable
from dataclasses import replace

from pnp.paper.colour import inked, mix
from pnp.paper.drawing import INK, WHITE, Drawing, Figure, circle, place
from pnp.paper.looks import pictogram_of
from pnp.paper.pictograms import ACROSS, pictogram
from pnp.paper.press import Press
from pnp.paper.settings import Ink
from pnp.rulebook.house import Told, printed_parts
from pnp.rulebook.material import Material
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import House, HouseRule, SpecialCard

_DISC = 12.0


def icon_name(house: House, key: str) -> str:
    """The name of the figure beside a rule or a card. It is a number, as Markdown respells other scripts in a link."""
    return f"house-{[part.key for part in house.parts].index(key) + 1}"


def example_name(house: House, key: str) -> str:
    return f"{icon_name(house, key)}-example"


def with_house(
    material: Material,
    variant: Variant,
    press: Press,
    tell: Callable[[HouseRule | SpecialCard, Language], Told],
) -> Material:
    """Adds the fact `house`, and a pictogram for each rule or card that the game gave no icon."""
    house, changed = variant.rules.house, variant.rules.parts()
    parts = printed_parts(house)
    rules = [part for part in parts if isinstance(part, HouseRule)]
    cards = [part for part in parts if isinstance(part, SpecialCard)]
    steps = [step for part in parts for step in part.steps]

    def entry(part: HouseRule | SpecialCard) -> dict[str, object]:
        told = tell(part, press.language)
        return {
            "key": part.key,
            "changes": list(changed[part.key]),
            "title": told.title,
            "sentences": list(told.sentences),
            "copies": part.copies if isinstance(part, SpecialCard) else 0,
            "icon": icon_name(house, part.key),
            "example": example_name(house, part.key),
            "example_text": material.house_examples.get(part.key, ""),
        }

    facts = {
        "rules": list(map(entry, rules)),
        "cards": list(map(entry, cards)),
        # The words in use, by which a template picks the general rules that the variant needs.
        "events": sorted({rule.when for rule in rules}),
        "card_events": sorted({card.when for card in cards}),
        "conditions": sorted({condition.word for rule in rules for condition in rule.conditions}),
        "once": any(rule.once for rule in rules),
        "once_optional": any(rule.once and any(step.may for step in rule.steps) for rule in rules),
        "chooses_twice": any(sum(step.who == "anyone" for step in part.steps) > 1 for part in parts),
        "offers": sum(rule.when == "instead" for rule in rules),
        "steps": sorted({step.verb for step in steps}),
        "who": sorted({step.who for step in steps}),
        "endings": sorted({step.ending for step in steps if step.ending}),
    }
    icons = {
        icon_name(house, part.key): step_icon(pictogram_of(part), material.accent, press.settings.ink) for part in parts
    }
    return replace(material, facts={**material.facts, "house": facts}, figures={**icons, **material.figures})


def step_icon(name: str, colour: str, ink: Ink) -> Drawing:
    """A pictogram on a pale disc."""
    middle = _DISC / 2
    disc = Figure(circle(middle, middle, middle), None if ink == "low" else inked(mix(colour, WHITE, 0.88), ink))
    picture = place(pictogram(name, colour, INK, ink), middle, middle, 0.9 * _DISC / ACROSS)
    return Drawing(_DISC, _DISC, (disc, picture))
