"""The narrator's lines for house rules and special cards."""

from collections.abc import Iterator, Sequence

from pnp.games.cool_runnings.commands import spell, verb_of
from pnp_engine.core.house.conditions import spell_condition
from pnp_engine.core.house.parts import Condition, Step
from pnp_engine.core.house.steps import spell_step
from pnp_engine.core.table import Event
from pnp_engine.core.words import counted
from pnp_engine.games.cool_runnings.events import (
    Chose,
    Consented,
    Discarded,
    ExtraTurn,
    Fired,
    Handed,
    MissedTurn,
    PlayedSpecial,
    Stepped,
    Used,
)
from pnp_engine.games.cool_runnings.rules import Card
from pnp_engine.games.cool_runnings.view import Asking, CoolRunningsView
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY

MOMENTS = {
    "start": "the game starts",
    "turn": "their turn begins",
    "instead": "they use it as their turn",
    "move": "they have moved a piece",
    "land": "their piece has landed",
    "threat": "{rival} aims an attack at them",
    "hit": "their attack has hit",
    "counter": "they have countered {rival}",
}
_STEPS = {
    "skip": "{seat} will miss a turn.",
    "again": "{seat} gets an extra turn.",
    "reverse": "The direction of play turns round.",
    "block": "{seat} blocks the attack.",
    "swap": "{owner} and {seat} swap hands.",
    "rotate": "Every hand goes to the next player.",
    "trade places": "{owner} and {seat} trade places.",
    "trade cubes": "{owner} and {seat} trade cubes.",
    "melt": "{seat} loses {tokens}.",
    "freeze": "{seat} gets {tokens} back.",
}


def card_name(card: Card) -> str:
    return card.attack if card.is_special else f"{card.attack} {card.move:+}"


def house_line(view: CoolRunningsView, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Fired():
            return _fired(view, event, names)
        case PlayedSpecial(seat, card, use):
            how = {"instead": "plays {}", "threat": "answers with {}", "idle": "plays {}, which does nothing now"}[use]
            return f"{names[seat]} {how.format(card)}."
        case Used(seat, rule):
            return f"{names[seat]} uses the rule {rule} in place of a card."
        case Consented(seat, yes):
            return f"{names[seat]} {'takes the option' if yes else 'declines'}."
        case Chose(seat, target):
            return f"{names[seat]} chooses {names[target]}."
        case Discarded(seat, card):
            return f"{names[seat]} discards {card_name(card)}."
        case Handed(seat, receiver, card, taken):
            what = card_name(card) if card else "a card"
            if taken:
                return f"{names[receiver]} takes {what} from {names[seat]}."
            return f"{names[seat]} gives {what} to {names[receiver]}."
        case Stepped(seat, verb, owner, tokens):
            return _STEPS[verb].format(seat=names[seat], owner=names[owner], tokens=counted(tokens, "token"))
        case MissedTurn(seat):
            return f"{names[seat]} misses a turn."
        case ExtraTurn(seat):
            return f"{names[seat]} takes the extra turn."
    return None


def _fired(view: CoolRunningsView, event: Fired, names: Sequence[str]) -> str:
    rule = next(rule for rule in view.rules.house.rules if rule.name == event.rule)
    moment = MOMENTS[rule.when].format(rival="a rival" if event.rival is None else names[event.rival])
    return f"Rule {rule.name} fires for {names[event.seat]}: {', and '.join([moment, *map(_reason, rule.conditions)])}."


def _reason(condition: Condition) -> str:
    spelt = spell_condition(condition)
    values = " or ".join(map(str, spelt if isinstance(spelt, tuple) else [spelt]))
    if condition.word in ("most", "fewest"):
        few = "fewest" if values == "hand" else "least"
        what = f"{'most' if condition.word == 'most' else few} {'cards' if values == 'hand' else values}"
        return f"{'the rival has' if condition.rival else 'they have'} the {what}"
    whose = "the rival's" if condition.rival else "their"
    fact = {"attack": "the attack", "steps": "the card's move", "hand": f"{whose} hand size"}
    return f"{fact.get(condition.word, f'{whose} {condition.word}')} is {values}"


def _spelt(steps: Sequence[Step]) -> str:
    return ", ".join(spell_step(step, VOCABULARY) for step in steps) or "nothing that is played here"


def house_ways(view: CoolRunningsView) -> Iterator[str]:
    """A line for each special card and each rule that the player can use now."""
    parts = {part.key: part for part in view.rules.house.parts}
    for move in view.legal:
        verb = verb_of(move)
        if verb == "instead":
            yield f'  "{spell(view, move)}" is your turn: {_spelt(parts[f"rule.{move[verb]}"].steps)}'
        elif verb in ("play", "answer"):
            card = parts[f"card.{move.get('card', move.get(verb))}"]
            effect = "it does nothing now" if verb == "play" and card.when == "threat" else _spelt(card.steps)
            yield f'  "{spell(view, move)}" plays {card.name}: {effect}'


def step_question(view: CoolRunningsView, asking: Asking, names: Sequence[str]) -> str:
    kind, _, name = asking.part.partition(".")
    news = f"{kind.title()} {name} of {names[asking.owner]}: {_spelt([asking.step])}."
    first, player = view.legal[0], names[view.seat]
    match verb_of(first):
        case "may":
            return f'{news}\nDoes {player} want to? Type "yes" or "no".'
        case "choose":
            task = "chooses a player"
        case _:
            task = "discards a card" if asking.receiver is None else f"gives a card to {names[asking.receiver]}"
    return f'{news}\n{player} {task}, as in "{spell(view, first)}".'
