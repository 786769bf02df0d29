"""Linko's rules as kernels read them."""

from functools import lru_cache
from typing import Annotated

import numpy as np

from pnp_engine.compiled.house import CompiledHouse, fill_house
from pnp_engine.compiled.structs import I2, I8, Array, Struct, with_options
from pnp_engine.core.house.parts import Span
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.options import Options
from pnp_engine.games.linko.rules import copies
from pnp_engine.games.linko.state import JOKER, RANKS, RUN, SLOTS, SPECIAL
from pnp_engine.games.linko.vocabulary import VOCABULARY

AT_START, AT_TURN, INSTEAD, AT_PLAY, AT_THREAT, AT_SNATCH, AT_MISS, AT_SCORING_SET, AT_SCORING = VOCABULARY.event_codes(
    "start", "turn", "instead", "play", "threat", "snatch", "miss", "scoring-set", "scoring"
)


class CompiledRules(Struct, Options):
    """The options, and what is worked out from them once."""

    # It uses no key that format 1 lacks, and so can take the short way through a turn.
    plain: bool
    pack: Annotated[Array[I2], SLOTS]
    # For each rank, a mask of the ranks that it beats. Then the same while the numbers are inverted.
    beats: Annotated[Array[I8], 2 * RANKS]
    played_points: Annotated[Array[I8], SLOTS]
    hand_points: Annotated[Array[I8], SLOTS]
    house: CompiledHouse
    # For each rank, a mask of the rules whose `value` lets it pass. That settles most rules at a glance.
    rules_for: Annotated[Array[I8], RANKS]


@lru_cache(maxsize=64)
def compiled_rules(rules: Rules) -> CompiledRules:
    """Shared between games, so never to be changed."""
    compiled = with_options(CompiledRules, rules)
    compiled.plain = rules.undo("match.games", "match.points").format == 1
    fill_house(compiled.house, rules.house, VOCABULARY)
    for at, rule in enumerate(rules.house.rules):
        values = next((one.values for one in rule.conditions if one.word == "value" and not one.rival), None)
        for rank in range(RANKS):
            compiled.rules_for[rank] |= (values is None or any(_is_value(rank, value) for value in values)) << at
    top, score = compiled.deck.values, compiled.score
    specials = {SPECIAL + kind: card.copies for kind, card in enumerate(rules.house.cards)}
    for value, count in {**copies(rules), JOKER: compiled.deck.jokers, **specials}.items():
        compiled.pack[value] = count
    sets, runs = [*range(1, top + 1), JOKER], [RUN + value for value in range(2, top + 1) if compiled.turn.runs]
    for inverted in (False, True)[: 1 + rules.house.uses("invert")]:
        for ranks in (sets, runs):
            for mine in ranks:
                beaten = (theirs for theirs in ranks if _wins(rules, mine, theirs, inverted))
                compiled.beats[inverted * RANKS + mine] = sum(1 << theirs for theirs in beaten)
    worth = np.minimum(np.arange(SLOTS), top + 1) if score.face_value else 1
    compiled.played_points[:], compiled.hand_points[:] = worth * score.played, worth * score.in_hand
    compiled.hand_points[JOKER] += score.joker_in_hand
    return compiled


def _is_value(rank: int, value: Span | str | bool) -> bool:
    return value.low <= rank <= (value.high or JOKER - 1) if isinstance(value, Span) else rank == JOKER


def _wins(rules: Rules, mine: int, theirs: int, inverted: bool) -> bool:
    if rules["snatch.ones_beat_top"] and mine == 1 and theirs in (rules["deck.values"], JOKER):
        return True
    if mine == theirs:
        return rules["snatch.value"] == "higher-or-equal"
    if (rules["snatch.value"] == "lower") != inverted and JOKER not in (mine, theirs):
        return mine < theirs
    return mine > theirs
