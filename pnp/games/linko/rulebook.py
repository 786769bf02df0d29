"""The facts of Linko's rulebook."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp.games.linko.art.cards import lynx_head
from pnp.games.linko.art.palette import TAWNY
from pnp.games.linko.examples import find_examples
from pnp.games.linko.figures import ACCENT, Illustrator
from pnp.games.linko.house_examples import Moment
from pnp.games.linko.sentences import scores_during_play
from pnp.paper.press import Press
from pnp.poker.dealer import Dealer
from pnp.poker.mapping import PokerMapping
from pnp.poker.remarks import route_facts
from pnp.rulebook.house import printed_parts
from pnp.rulebook.material import Material
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import House
from pnp_engine.games.linko.rules import copies, pack_size
from pnp_engine.games.linko.vocabulary import JOKER_NAME


def material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    rules, language = variant.rules, press.language
    counts, jokers = copies(rules), rules.number("deck.jokers")
    examples = find_examples(rules, variant.players[0])
    even = len(counts) == rules["deck.values"] and len(set(counts.values())) == 1
    unbroken = list(counts) == list(range(1, len(counts) + 1)) and len(set(counts.values())) == 1
    facts = {
        **route_facts(language, poker, variant.players, JOKER_NAME),
        "copies": counts,
        # The highest value, if all up to it have equally many cards.
        "even_up_to": len(counts) if unbroken else 0,
        "even_copies": counts[1] if even else 0,
        "listed_copies": language.join(f"{value} ({count})" for value, count in counts.items()),
        "jokers": jokers,
        "pack": pack_size(rules),
        "largest_set": max(counts.values(), default=0) + jokers,
        **_spare_cards(variant, language),
        **_house_facts(rules.house),
        "example_draws": len(examples.draws.taken) if examples.draws else 0,
        "example_points": examples.scoring.points if examples.scoring else 0,
    }
    figures = Illustrator(variant, press, poker, Dealer(poker)).figures(examples)
    words = {key: _example_text(key, moment, language) for key, moment in examples.moments.items()}
    return Material(facts, figures, lynx_head(TAWNY, press.settings.ink), ACCENT, words)


def _spare_cards(variant: Variant, language: Language) -> dict[str, object]:
    """What the standard game has and this one does not need. Nothing, if the standard game lacks something."""
    standard, own = copies(variant.game.standard), copies(variant.rules)
    jokers = variant.game.standard.number("deck.jokers") - variant.rules.number("deck.jokers")
    if jokers < 0 or any(count > standard.get(value, 0) for value, count in own.items()):
        return {"spare_values": [], "spare_jokers": 0}
    # Under 0 stand the values that are taken out altogether.
    by_count: dict[int, list[int]] = {}
    for value, count in standard.items():
        if own.get(value) != count:
            by_count.setdefault(count - own[value] if value in own else 0, []).append(value)
    listed = [
        (count, "" if count and values == list(standard) else language.join(_ranges(values, language)))
        for count, values in sorted(by_count.items())
    ]
    return {"spare_values": listed, "spare_jokers": jokers}


def _ranges(values: Sequence[int], language: Language) -> Iterator[str]:
    for _, group in groupby(values, key=lambda value: value - values.index(value)):
        first, *later = group
        yield from [language.left_to_right(f"{first}–{later[-1]}")] if len(later) > 1 else map(str, [first, *later])


def _example_text(key: str, moment: Moment, language: Language) -> str:
    _ = language.gettext
    if moment.effects[0].verb == "forbid":
        return _("You are not allowed to play that set.")
    if key.startswith("card."):
        return _("You play the card, and this is what happens.")
    return _("Here the rule applies, and this is what happens.")


def _house_facts(house: House) -> dict[str, object]:
    """What the general rules depend on, beyond the words in use."""
    conditions = [(rule, condition) for rule in house.rules for condition in rule.conditions]
    asked = {str(one.values[0]) if one.word in ("most", "fewest") else one.word for _, one in conditions}
    in_snatches = [part for part in printed_parts(house) if part.when in ("threat", "snatch")]
    return {
        "counts_snatches": "snatches" in asked,
        "scores_during_play": scores_during_play(house),
        "compares_sets": "set" in asked,
        "forbids_by_count": any(
            one.word in ("hand", "stack") and step.verb == "forbid" for rule, one in conditions for step in rule.steps
        ),
        "drops_before_snatches": any(
            step.verb == "drop"
            for part in printed_parts(house)
            if part.when in ("turn", "play", "threat", "snatch")
            for step in part.steps
        ),
        "threats_do_more": any(
            step.verb not in ("block", "score") for part in in_snatches if part.when == "threat" for step in part.steps
        ),
        "steps_in_snatches": sorted({step.verb for part in in_snatches for step in part.steps}),
    }
