"""House rules as kernels read them, and what all games share of carrying them out.

A game reads the facts that `CompiledHouse.needs` names, asks `holding` which rules fire, and hands those to `begin`.
Then `next_step` yields their steps, for the game to carry out. A step never fires a rule, so one `Agenda` is enough.
"""

from collections.abc import Sequence
from typing import Annotated

from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.compiled.structs import F4, I2, I4, I8, Array, Struct
from pnp_engine.core.game import MAX_SEATS, Watch
from pnp_engine.core.house.parts import Condition, House, Span, Step
from pnp_engine.core.house.vocabulary import (
    HIGHEST,
    LOWEST,
    MAX_CARD_KINDS,
    MAX_RULES,
    MAX_STEPS,
    ONCE,
    WHO,
    Vocabulary,
)
from pnp_engine.core.style import Style, effect_places

YOU, NEXT, RIVAL, ANYONE, OTHERS, ALL = map(WHO.index, ("you", "next", "rival", "anyone", "others", "all"))
ALWAYS, ONCE_A_PLAYER, ONCE_A_GAME = range(1 + len(ONCE))

_MAX_EVENTS = 12
# A fact about the rival has the place of the same fact about you, plus this.
RIVALS = 24
FACTS = 2 * RIVALS
# A number fact that is no number: the condition's first word, or nothing that any condition matches.
NO_NUMBER = LOWEST - 1
NO_MATCH = LOWEST - 2
_WORDS = (HIGHEST + 1 - NO_MATCH) // 64 + 1


class Test(Struct):
    fact: I4
    # A bit for each value that passes, from NO_MATCH up. The one past HIGHEST stands for all further ones.
    passing: Annotated[Array[I8], _WORDS]


class CompiledStep(Struct):
    # Places in the vocabulary's steps and in WHO.
    verb: I2
    who: I2
    amount: I2
    # 0 for none, and else 1 more than its place among the step's endings, which the new attacks follow.
    ending: I2
    may: bool


class Effect(Struct):
    """A rule, or what a special card does."""

    event: I4
    once: I4
    step_count: I4
    test_count: I4
    steps: Annotated[Array[CompiledStep], MAX_STEPS]
    tests: Annotated[Array[Test], RIVALS]


class CompiledHouse(Struct):
    # By event, a mask of its rules and one of the facts that they ask about.
    rules_at: Annotated[Array[I8], _MAX_EVENTS]
    needs: Annotated[Array[I8], _MAX_EVENTS]
    # The rules that only forbid, which `rules_at` leaves out, and their facts.
    forbidding: I8
    forbidding_needs: I8
    # By event, a mask of the kinds of card in the pack that are played then.
    cards_at: Annotated[Array[I8], _MAX_EVENTS]
    # The rules in their order, and from MAX_RULES on the cards in theirs.
    effects: Annotated[Array[Effect], MAX_RULES + MAX_CARD_KINDS]


class Agenda(Struct):
    """The steps that are being carried out. All of it lies open."""

    # Whose rule or card it is, and their rival.
    owner: I4
    rival: I4
    # The effect under way or -1, the place of its next step, and a mask of the rules still to come.
    effect: I4
    at: I4
    waiting: I8
    step: CompiledStep
    # By seat, a mask of the rules that are used up.
    used: Annotated[Array[I8], MAX_SEATS]
    # The steps so far that were aimed at other players.
    touches: I4
    # For a `Watch`: 1 more than its effect, or 0. By seat, how often it came up, and whether this time is counted.
    watched: I4
    muted: bool
    uses: Annotated[Array[I2], MAX_SEATS]
    counted: bool


class Likings(Struct):
    """What a bot's style adds to the worth of each effect: always, and by how far the game has gone."""

    always: Annotated[Array[F4], MAX_RULES + MAX_CARD_KINDS]
    late: Annotated[Array[F4], MAX_RULES + MAX_CARD_KINDS]


def fill_likings(likings: Likings, style: Style, house: House) -> None:
    for place, always, late in style.likings(house):
        likings.always[place], likings.late[place] = always, late


def set_watch(agenda: Agenda, watch: Watch | None, house: House) -> None:
    if watch:
        agenda.watched, agenda.muted = effect_places(house)[watch.key] + 1, watch.muted


def fill_house(compiled: CompiledHouse, house: House, vocabulary: Vocabulary) -> None:
    for at, rule in enumerate(house.rules):
        effect = compiled.effects[at]
        _fill_effect(effect, rule.when, rule.steps, house, vocabulary)
        effect.once, effect.test_count = (None, *ONCE).index(rule.once), len(rule.conditions)
        for test, condition in zip(effect.tests, rule.conditions, strict=False):
            _fill_test(test, condition, house, vocabulary)
        needs = sum(1 << int(test.fact) for test in effect.tests[: effect.test_count])
        if any(vocabulary.step(step.verb).alone for step in rule.steps):
            compiled.forbidding |= 1 << at
            compiled.forbidding_needs |= needs
        elif rule.steps:
            compiled.rules_at[effect.event] |= 1 << at
            compiled.needs[effect.event] |= needs
    for at, card in enumerate(house.cards):
        if not card.attack:
            effect = compiled.effects[MAX_RULES + at]
            _fill_effect(effect, card.when, card.steps, house, vocabulary)
            compiled.cards_at[effect.event] |= (card.copies > 0) << at


def _fill_effect(effect: Effect, when: str, steps: Sequence[Step], house: House, vocabulary: Vocabulary) -> None:
    (effect.event,), effect.step_count = vocabulary.event_codes(when), len(steps)
    for compiled, step in zip(effect.steps, steps, strict=False):
        (compiled.verb,), compiled.who = vocabulary.step_codes(step.verb), WHO.index(step.who)
        compiled.amount, compiled.may = step.amount, step.may
        compiled.ending = ("", *vocabulary.step(step.verb).endings, *house.attacks).index(step.ending)


def _fill_test(test: Test, condition: Condition, house: House, vocabulary: Vocabulary) -> None:
    """A flag or a contest is 0 or 1, and a word is its place among the choices."""
    word, passing = vocabulary.condition(condition.word), set[int]()
    fact = f"{word.name} {condition.values[0]}" if word.kind == "contest" else word.name
    test.fact = vocabulary.facts.index(fact) + RIVALS * condition.rival
    for value in condition.values:
        if isinstance(value, Span):
            passing.update(range(value.low, (HIGHEST + 1 if value.high is None else value.high) + 1))
        elif word.kind == "words":
            passing.add((*word.words, *house.attacks).index(value))
        else:
            passing.add(NO_NUMBER if word.kind == "numbers" else int(bool(value)))
    bits = sum(1 << value - NO_MATCH for value in passing).to_bytes(8 * _WORDS, "little")
    test.passing[:] = [int.from_bytes(bits[at : at + 8], "little", signed=True) for at in range(0, len(bits), 8)]


class Facts(Struct):
    """Room for what conditions ask about, by its place in the vocabulary's facts."""

    of: Annotated[Array[I4], FACTS]


@inline
def holding(house: CompiledHouse, rules: int, facts: Facts) -> int:
    """Those of a mask of rules whose conditions all hold."""
    rest = rules
    while rest:
        at = lowest_bit(rest)
        rest &= rest - 1
        effect = house.effects[at]
        for nth in range(effect.test_count):
            test = effect.tests[nth]
            bit = min(facts.of[test.fact], HIGHEST + 1) - NO_MATCH
            rules &= ~((~test.passing[bit >> 6] >> (bit & 63) & 1) << at)
    return rules


@kernel
def clear_agenda(agenda: Agenda) -> None:
    agenda.effect, agenda.waiting, agenda.touches = -1, 0, 0
    for seat in range(MAX_SEATS):
        agenda.used[seat] = agenda.uses[seat] = 0


@inline
def begin(agenda: Agenda, owner: int, rival: int, card: int, rules: int) -> None:
    """First the steps of a kind of card, unless that is -1, and then those of a mask of rules."""
    agenda.owner, agenda.rival, agenda.waiting = owner, rival, rules
    agenda.effect, agenda.at = MAX_RULES + card if card >= 0 else -1, 0


@inline
def is_busy(agenda: Agenda) -> bool:
    return agenda.effect >= 0 or agenda.waiting != 0


@inline
def next_step(house: CompiledHouse, agenda: Agenda) -> bool:
    """Sets `agenda.step`, if there is another. It is the first of its effect if `agenda.at` is then 1."""
    if agenda.effect < 0 or agenda.at == house.effects[agenda.effect].step_count:
        if not agenda.waiting:
            agenda.effect = -1
            return False
        agenda.effect, agenda.at = lowest_bit(agenda.waiting), 0
        agenda.waiting &= agenda.waiting - 1
    agenda.step = house.effects[agenda.effect].steps[agenda.at]
    agenda.counted &= agenda.at > 0
    agenda.at += 1
    return True


@inline
def take_effect(house: CompiledHouse, agenda: Agenda) -> bool:
    """For when the agenda's step is to be carried out. False if it is muted, and so is not."""
    effect, owner, who = agenda.effect, agenda.owner, agenda.step.who
    once = house.effects[effect].once
    if once != ALWAYS:
        for seat in range(MAX_SEATS):
            agenda.used[seat] |= (once == ONCE_A_GAME or seat == owner) << effect
    agenda.touches += who != YOU and who != ALL
    if effect + 1 != agenda.watched:
        return True
    agenda.uses[owner] += not agenda.counted
    agenda.counted = True
    return not agenda.muted
