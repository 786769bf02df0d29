"""Asking a person for a decision in Linko."""

from pnp.games.commentary import Line, Names
from pnp.games.linko.commands import kind_of, spell, type_one_of
from pnp.games.linko.sentences import tell
from pnp.games.linko.terms import Cards
from pnp.games.terms import Title, Verbatim, effect_of
from pnp_engine.core.messages import Message
from pnp_engine.games.linko.view import LinkoView
from pnp_engine.games.linko.vocabulary import JOKER_NAME, VOCABULARY

_YES, _NO = Verbatim("yes"), Verbatim("no")
_YES_OR_NO = Message("Type {yes} or {no}.", yes=_YES, no=_NO)


def question(view: LinkoView, names: Names) -> list[Line]:
    kind = kind_of(view.legal[0])
    if kind == "play":
        return _ask_to_play(view)
    if kind == "take_back":
        how = Message(
            "Take [{cards}] back? Type {yes}, or {no} to discard it and draw {total}.",
            cards=Cards.of(*view.snatched),
            yes=_YES,
            no=_NO,
            total=_draws(view),
        )
        return [Line(how)]
    if kind in ("keep", "snatch"):
        return [Line(snatch_question(view, kind, names) + _YES_OR_NO)]
    choices = _YES_OR_NO if kind == "may" else type_one_of(spell(view, move) for move in view.legal)
    return [Line(pending_step(view, task(view, kind, names) + choices))]


def pending_step(view: LinkoView, asked: Message) -> Message:
    """With the rule or card that asks, if one does."""
    if not (pending := view.pending):
        return asked
    effect = effect_of(pending.part, (pending.step,), VOCABULARY, tell)
    return Message("{title} ({effect}): {question}", title=Title(pending.part.key), effect=effect, question=asked)


def snatch_question(view: LinkoView, kind: str, names: Names) -> Message:
    snatched = Cards.of(*view.snatched)
    if kind == "keep":
        return Message("Keep {player}'s [{cards}]?", player=names[view.victim], cards=snatched)
    if kind == "snatch":
        top = Cards.of(*view.stacks[view.victim][-1])
        return Message("Snatch {player}'s [{cards}]?", player=names[view.victim], cards=top)
    return Message("Take [{cards}] back? If not, you discard it and draw {total}.", cards=snatched, total=_draws(view))


def _draws(view: LinkoView) -> int:
    most = view.rules["snatch.draws"]
    return min(len(view.snatched), most) if isinstance(most, int) else len(view.snatched)


def task(view: LinkoView, kind: str, names: Names) -> Message:
    verb = view.pending and view.pending.step.verb
    match kind:
        case "may":
            return Message("Do that?")
        case "ghost":
            return Message("Take one of the ghost's groups.")
        case "choose":
            return Message("Choose an opponent.") if verb else Message("Choose whom to snatch from.")
        case "answer":
            return Message(
                "{player} is about to snatch [{cards}]. Answer with a card?",
                player=names[view.mover],
                cards=Cards.of(*view.stacks[view.seat][-1]),
            )
        case "discard":
            return Message("Discard a card.")
        case "give" if verb == "exchange":
            return Message("Choose a card to put into the row.")
        case "give" if view.pending:
            return Message("Give {player} a card.", player=names[view.pending.target])
        case "give":
            return Message("Choose a card to pass to the left.")
    if verb == "exchange":
        return Message("Take a place of the row.")
    # Translators: tells the player to draw a card. {total} is how many draws are left.
    return Message("Draw.") if view.draws_left == 1 else Message("Draw ({total} to go).", total=view.draws_left)


def _ask_to_play(view: LinkoView) -> list[Line]:
    sets = [move for move in view.legal if move.get("play")]
    others = [spell(view, move) for move in view.legal if not move.get("play")]
    if not sets:
        return [Line(Message("You can play no set.") + type_one_of(others))]
    best = max(sets, key=lambda move: ("card" not in move, JOKER_NAME not in move["play"], min(len(move["play"]), 2)))
    example = Verbatim(spell(view, best))
    if others:
        asked = Message(
            "Play a set: type its cards, such as {command}, or type {choices:or}.",
            command=example,
            choices=[Verbatim(other) for other in others],
        )
    else:
        asked = Message("Play a set: type its cards, such as {command}.", command=example)
    if with_card := next((move for move in sets if "card" in move), None):
        command = Verbatim(spell(view, with_card))
        return [Line(asked), Line(Message("To add a special card, type its name too: {command}", command=command))]
    return [Line(asked)]
