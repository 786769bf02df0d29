"""Provides `Narrator` for Cool Runnings."""

import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from pnp_engine.cool_runnings.events import Draw, Drip, Eruption, Event, Hit, Melted, Shuffle, Slide
from pnp_engine.cool_runnings.rules import ATTACKS, ICE, Card, Space, dry_costs
from pnp_engine.cool_runnings.table import CoolRunningsTable
from pnp_engine.errors import BadInput, did_you_mean
from pnp_engine.game import Move
from pnp_engine.words import counted

_WIDTH, _CELL, _BAR = 80, 5, 10
_VERBS = {
    "move": ("move", "m", "go", "run", "push"),
    "attack": ("attack", "att", "x", "hit"),
    "counter": ("counter", "yes", "y"),
    "take": ("take", "t", "no", "n"),
    "pass": ("pass", "draw"),
}
_VERB_OF = {word: verb for verb, words in _VERBS.items() for word in words}
_SELF = ("me", "my", "mine", "myself", "self")
_FILLERS = ("p", "player", "piece", "card", "cube", "play", "with", "at", "on", "by", "to", "the", "it", "s")


def show(table: CoolRunningsTable, names: Sequence[str], viewer: int | None) -> list[str]:
    lines = [*_track(table), ""]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        lines.append(f"[{seat + 1}] {name:<{width}}  {_standing(table, seat)}")
        if viewer in (None, seat) and table.hand(seat):
            lines += _hand(table, seat)
    lines.append(f"Deck: {len(table.deck)}. Discards: {len(table.discards)}.")
    if table.rules["ice.dry"]:
        lines.append("Tokens lost: " + ", ".join(f"{name} {cost}" for name, cost in dry_costs(table.rules).items()))
    return lines


def _track(table: CoolRunningsTable) -> Iterator[str]:
    """Rows of spaces, with each piece under its own."""
    at = {seat: table.positions[seat] for seat in table.racing}
    yield " ".join(["Start", *(f"[{seat + 1}]" for seat in at if not at[seat])])
    cells = [*(f"{space:+}" if isinstance(space, int) and space else str(space or ".") for space in table.track), "END"]
    pieces = {position: f"[{seat + 1}]" for seat, position in at.items()}
    per_row = _WIDTH // _CELL - 1
    for first in range(1, len(cells) + 1, per_row):
        row = range(first, min(first + per_row, len(cells) + 1))
        yield f"{first:>3}: " + "".join(cells[position - 1].center(_CELL) for position in row).rstrip()
        yield (" " * _CELL + "".join(pieces.get(position, "").center(_CELL) for position in row)).rstrip()


def _standing(table: CoolRunningsTable, seat: int) -> str:
    if seat not in table.racing:
        return "melted"
    ice, fresh = table.ice[seat], table.rules.number("dry.tokens") if table.rules["ice.dry"] else 100
    bar = ("#" * math.ceil(_BAR * ice / fresh)).ljust(_BAR, "-")
    way = table.finish_line - table.positions[seat]
    parts = [_ice(table, ice), f"{way} to go" if way else "over the line", counted(len(table.hand(seat)), "card")]
    return f"{bar} " + ", ".join(parts + ["safe on ice"] * (seat in table.shielded))


def _hand(table: CoolRunningsTable, seat: int) -> list[str]:
    # Underscores keep each card on one line.
    text = "   ".join(f"{letter})_{card.attack}_{card.move:+}" for letter, card in _lettered(table, seat).items())
    return ["    " + line.replace("_", " ") for line in textwrap.wrap(text, _WIDTH - 4, break_on_hyphens=False)]


def _lettered(table: CoolRunningsTable, seat: int) -> dict[str, Card]:
    return dict(zip(ascii_lowercase, table.hand(seat), strict=False))


def _ice(table: CoolRunningsTable, amount: float) -> str:
    return counted(round(amount), "token") if table.rules["ice.dry"] else f"{max(round(amount), amount > 0):d}%"


def tell(table: CoolRunningsTable, move: Move, names: Sequence[str], viewer: int | None) -> list[str]:
    """Every card that is played lies open, and draws are only counted, so all viewers hear the same."""
    seat, before = table.seat, len(table.moves)
    hand = table.hand(seat)
    table.apply(move)
    made = table.moves[before]
    lines = [_decision(made, next((card for card in hand if str(card) == made.get("card")), None), names)]
    for event in table.events:
        lines += (f"  {line}" for line in _consequence(table, event, names))
    return lines


def _decision(move: Move, card: Card | None, names: Sequence[str]) -> str:
    name, verb = names[move["seat"]], _verb(move)
    if card is None:
        return f"{name} does not counter." if verb == "take" else f"{name} has no cards, and only draws."
    target = names[move[verb]]
    if verb == "move":
        whose = "their own piece" if move[verb] == move["seat"] else f"the piece of {target}"
        return f"{name} plays {card.attack} {card.move:+} to move {whose}."
    action = "attack" if verb == "attack" else "counter, aiming at"
    return f"{name} plays {card.attack} {card.move:+} to {action} {target}."


def _consequence(table: CoolRunningsTable, event: Event, names: Sequence[str]) -> Iterator[str]:
    match event:
        case Slide(seat, start, goal, skipped):
            past = f", skipping {counted(len(skipped), 'piece')}" if skipped else ""
            if event is not table.events[0]:
                yield f"The number takes {names[seat]} {_place(table, goal)}{past}."
            elif goal == start:
                yield f"{names[seat]} stays at the start."
            else:
                yield f"{names[seat]} goes {_place(table, goal)}{past}."
        case Eruption(_, card):
            yield f"Lava! The top card is {card.attack} {card.move:+}."
        case Hit(seat, attack, _, loss, tries):
            guesses = f" ({tries} tries)" if tries > 1 else ""
            yield f"{names[seat]} is hit by {attack}{guesses} and loses {_ice(table, loss)}."
        case Drip(seat, tokens):
            yield f"{names[seat]} drips, and loses {_ice(table, tokens)}."
        case Melted(seat, _):
            yield f"The cube of {names[seat]} has melted."
        case Shuffle(size):
            yield f"The discards are shuffled into a new deck of {size}."
        case Draw(seat, count) if count > 1:
            yield f"{names[seat]} draws {count} cards."


def _place(table: CoolRunningsTable, position: int) -> str:
    if position in (0, table.finish_line):
        return "over the finish line" if position else "back to the start"
    space: Space = table.track[position - 1]
    kind = "" if not space else f" ({space:+})" if isinstance(space, int) else " (safe on ice)" * (space == ICE)
    return f"to space {position}{kind}"


def question(table: CoolRunningsTable, names: Sequence[str]) -> str:
    legal = table.legal()
    by_verb = {_verb(move): move for move in reversed(legal)}
    if table.threat:
        attack, attacker = table.threat
        news = f"{names[attacker]} aims {attack} at {names[table.seat]}."
        if "counter" not in by_verb:
            return f'{news} With no {attack} card in hand, type "take".'
        return f'{news}\nCounter with a card and a player, as in "{spell(table, by_verb["counter"])}", or type "take".'
    if "pass" in by_verb:
        return f'{names[table.seat]} has no cards. Type "pass" to draw.'
    ways = ['  "move a" moves your own piece with card a']
    if other := next((move for move in legal if move.get("move", table.seat) != table.seat), None):
        ways.append(f'  "{spell(table, other)}" moves piece [{other["move"] + 1}]')
    if aimed := by_verb.get("attack"):
        ways.append(f'  "{spell(table, aimed)}" attacks [{aimed["attack"] + 1}]')
    return "\n".join([f"{names[table.seat]} plays a card:", *ways])


def spell(table: CoolRunningsTable, move: Move) -> str:
    verb = _verb(move)
    if "card" not in move:
        return verb
    letter = next(letter for letter, card in _lettered(table, move["seat"]).items() if str(card) == move["card"])
    return f"{verb} {letter}" if move[verb] == move["seat"] else f"{verb} {letter} {move[verb] + 1}"


def _verb(move: Move) -> str:
    return next(verb for verb in _VERBS if verb in move)


def read(table: CoolRunningsTable, typed: str) -> Move:
    """Words may come in any order. A card is its letter, its attack or its move, and what is clear may be left out."""
    legal = table.legal()
    verb, cards, target = _understood(table, typed)
    fitting = [move for move in legal if _verb(move) == verb or not verb]
    if verb not in ("take", "pass"):
        fitting = [move for move in fitting if cards is None or move.get("card") in cards]
        if target is not None:
            fitting = [move for move in fitting if "card" in move and move[_verb(move)] == target]
        elif cards is not None or verb:
            fitting = [move for move in fitting if move.get("move") == table.seat] or fitting
    if len(fitting) == 1:
        return fitting[0]
    choices = " or ".join(f'"{spell(table, move)}"' for move in (fitting or legal)[:3])
    if fitting:
        raise BadInput(f"That could be several moves. Type one, such as {choices}.")
    raise BadInput(f"{_objection(table, verb, target)} You can type {choices}.")


def _understood(table: CoolRunningsTable, typed: str) -> tuple[str | None, set[str] | None, int | None]:
    """The verb, the cards that could be meant, and the seat, as far as they are given."""
    hand = _lettered(table, table.seat)
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", typed).lower())
    verb = implied = target = None
    meant: list[set[str]] = []
    for word in re.findall(r"[-+]?[0-9]{1,9}|[^\W0-9]+", text):
        attacks = [attack for attack in ATTACKS if len(word) > 1 and attack.startswith(word)]
        if word in _VERB_OF:
            verb = _VERB_OF[word]
        elif word in _SELF or (word.isascii() and word.isdigit()):
            target = table.seat if word in _SELF else int(word) - 1
        elif word in hand:
            meant.append({str(hand[word])})
        elif attacks or word[0] in "+-":
            meant.append({str(card) for card in hand.values() if card.attack in attacks or f"{card.move:+}" == word})
            # The half that is named is the half that is played.
            implied = None if implied else "attack" if attacks else "move"
        elif word not in _FILLERS:
            hint = did_you_mean(word, [*_VERBS, *ATTACKS])
            raise BadInput(f'"{word[:20]}" is no move, no card in this hand and no player\'s number.{hint}')
    cards = set.intersection(*meant) if meant else None
    if cards == set():
        raise BadInput("That is not one card of this hand. Name a card by its letter.")
    if table.threat:
        return {"attack": "counter", "pass": "take"}.get(verb or "", verb), cards, target
    return verb or implied, cards, target


def _objection(table: CoolRunningsTable, verb: str | None, target: int | None) -> str:
    if target is not None and target not in table.racing:
        return f"There is no piece [{target + 1}] in the race."
    if verb != "move" and target == table.seat:
        return "An attack must be aimed at someone else."
    if verb != "move" and target in table.shielded:
        return "That piece is safe on ice."
    if table.threat:
        return f"Only a {table.threat[0]} card counters this attack."
    if verb == "move" and not table.rules["turn.move_others"]:
        return "These rules let you move only your own piece."
    return (
        "Every other piece is safe on ice." if verb == "attack" and table.hand(table.seat) else "That is not open now."
    )


def verdict(table: CoolRunningsTable, names: Sequence[str]) -> list[str]:
    winners = " and ".join(names[seat] for seat in table.winners)
    if not winners:
        return [f"The game is stopped after {table.turns:,} turns, with no winner."]
    if table.end == "finish":
        how = f"{winners} crosses the finish line, and wins."
    elif table.racing:
        how = f"{winners} has the last cube left, and wins."
    elif len(table.winners) == 1:
        how = f"The last cubes melt together. {winners} was furthest ahead, and wins."
    else:
        how = f"The last cubes melt together at the start. {winners} share the win."
    minutes = math.ceil(table.seconds / 60)
    return [f"The game is over after {counted(table.turns, 'turn')}: at a table, about {minutes} min.", how]
