"""Asking a person for a decision in Cool Runnings."""

from collections.abc import Iterator

from pnp.games.commentary import Line, Names, detail
from pnp.games.cool_runnings.commands import spell, verb_of
from pnp.games.cool_runnings.sentences import tell
from pnp.games.cool_runnings.terms import Attack
from pnp.games.terms import Title, Verbatim, effect_of, part_of
from pnp_engine.core.house.parts import HouseRule, SpecialCard
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move
from pnp_engine.games.cool_runnings.view import Asking, CoolRunningsView
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY

_TAKE = Verbatim("take")


def question(view: CoolRunningsView, names: Names) -> list[Line]:
    if view.asking:
        return [Line(waiting_step(view, view.asking, names)), Line(_task(view, view.asking, names))]
    first_by_verb = {verb_of(move): move for move in reversed(view.legal)}
    if view.threat:
        asked = _answer(view, view.threat, first_by_verb, names)
    else:
        asked = list(_turn(view, first_by_verb, names[view.seat]))
    return [*asked, *map(detail, _house_ways(view))]


def _typed(view: CoolRunningsView, move: Move) -> Verbatim:
    return Verbatim(spell(view, move))


def aimed(view: CoolRunningsView, threat: tuple[str, int], names: Names) -> Message:
    attack, player = Attack(threat[0]), names[threat[1]]
    return Message("{player} aims {attack} at {other}.", player=player, attack=attack, other=names[view.seat])


def _answer(view: CoolRunningsView, threat: tuple[str, int], by_verb: dict[str, Move], names: Names) -> list[Line]:
    attack, news = Attack(threat[0]), aimed(view, threat, names)
    if counter := by_verb.get("counter"):
        how = Message(
            'Counter with a card and a player, as in "{command}", or type "{take}".',
            command=_typed(view, counter),
            take=_TAKE,
        )
        return [Line(news), Line(how)]
    if "answer" in by_verb:
        return [Line(news + Message('Type "{take}", or answer with a card:', take=_TAKE))]
    if not view.may_counter:
        return [Line(news + Message('With no card to answer it, type "{take}".', take=_TAKE))]
    return [Line(news + Message('With no {attack} card in hand, type "{take}".', attack=attack, take=_TAKE))]


def _turn(view: CoolRunningsView, by_verb: dict[str, Move], player: Message | str) -> Iterator[Line]:
    if "pass" in by_verb:
        yield Line(Message('{player} has no cards. Type "{command}" to draw.', player=player, command=Verbatim("pass")))
        return
    yield Line(Message("{player} plays a card:", player=player))
    if "move" in by_verb:
        command, letter = Verbatim("move a"), Verbatim("a")
        yield detail(Message('"{command}" moves your own piece with card {letter}', command=command, letter=letter))
    if other := next((move for move in view.legal if move.get("move", view.seat) != view.seat), None):
        yield detail(Message('"{command}" moves piece [{piece}]', command=_typed(view, other), piece=other["move"] + 1))
    if attack := by_verb.get("attack"):
        yield detail(Message('"{command}" attacks [{piece}]', command=_typed(view, attack), piece=attack["attack"] + 1))


def _house_ways(view: CoolRunningsView) -> Iterator[Message]:
    """One for each special card and each rule that the player can use now."""
    for move in view.legal:
        verb = verb_of(move)
        if verb == "instead":
            rule = part_of(view.rules, f"rule.{move[verb]}")
            effect = effect_of(rule, rule.steps, VOCABULARY, tell)
            yield Message('"{command}" is your turn: {effect}', command=_typed(view, move), effect=effect)
        elif verb in ("play", "answer"):
            yield _card_way(_typed(view, move), verb, part_of(view.rules, f"card.{move.get('card', move.get(verb))}"))


def _card_way(command: Verbatim, verb: str, card: HouseRule | SpecialCard) -> Message:
    title = Title(card.key)
    if verb == "play" and card.when == "threat":
        return Message('"{command}" plays {title}: it does nothing now', command=command, title=title)
    if not card.steps:
        # Translators: the card has only a text, which the computer cannot carry out.
        return Message('"{command}" plays {title}: nothing that is played here', command=command, title=title)
    effect = effect_of(card, card.steps, VOCABULARY, tell)
    return Message('"{command}" plays {title}: {effect}', command=command, title=title, effect=effect)


def waiting_step(view: CoolRunningsView, asking: Asking, names: Names) -> Message:
    part, player = part_of(view.rules, asking.part), names[asking.owner]
    effect = effect_of(part, (asking.step,), VOCABULARY, tell)
    if isinstance(part, HouseRule):
        return Message("Rule {title} of {player}: {effect}.", title=Title(part.key), player=player, effect=effect)
    return Message("Card {title} of {player}: {effect}.", title=Title(part.key), player=player, effect=effect)


def _task(view: CoolRunningsView, asking: Asking, names: Names) -> Message:
    player, command = names[view.seat], _typed(view, view.legal[0])
    match verb_of(view.legal[0]):
        case "may":
            yes, no = Verbatim("yes"), Verbatim("no")
            return Message('Does {player} want to? Type "{yes}" or "{no}".', player=player, yes=yes, no=no)
        case "choose":
            return Message('{player} chooses a player, as in "{command}".', player=player, command=command)
    if asking.receiver is None:
        return Message('{player} discards a card, as in "{command}".', player=player, command=command)
    other = names[asking.receiver]
    return Message('{player} gives a card to {other}, as in "{command}".', player=player, other=other, command=command)
