"""Provides `Narrator` for Cool Runnings."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from pnp.games.cool_runnings.commands import lettered, read, spell, verb_of
from pnp.games.cool_runnings.house_narration import card_name, house_line, house_ways, step_question
from pnp_engine.core.table import Event
from pnp_engine.core.words import counted
from pnp_engine.games.cool_runnings.events import (
    Bumped,
    Draw,
    Drip,
    Eruption,
    Hit,
    Melted,
    NoCounter,
    Overshot,
    Passed,
    Played,
    Restarted,
    Shuffle,
    Slide,
)
from pnp_engine.games.cool_runnings.rules import ICE, Space, dry_costs, ice_share, starting_tokens
from pnp_engine.games.cool_runnings.view import CoolRunningsView

__all__ = ["question", "read", "show", "spell", "tell", "verdict"]

_WIDTH, _CELL, _BAR = 80, 5, 10


def show(view: CoolRunningsView, names: Sequence[str]) -> list[str]:
    lines = [*_track(view), ""]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        lines.append(f"[{seat + 1}] {name:<{width}}  {_standing(view, seat)}")
        if view.hands[seat]:
            lines += _hand(view, seat)
    lines.append(f"Deck: {view.deck_size}. Discards: {len(view.discards)}.")
    if not view.clockwise:
        lines.append("Play goes anticlockwise.")
    if view.rules["ice.dry"]:
        lines.append("Tokens lost: " + ", ".join(f"{name} {cost}" for name, cost in dry_costs(view.rules).items()))
    return lines


def _track(view: CoolRunningsView) -> Iterator[str]:
    """Rows of spaces, with each piece under its own."""
    at = {seat: view.positions[seat] for seat in view.racing}
    yield " ".join(["Start", *(f"[{seat + 1}]" for seat in at if not at[seat])])
    cells = [*(f"{space:+}" if isinstance(space, int) and space else str(space or ".") for space in view.track), "END"]
    sharing = {position: "".join(str(seat + 1) for seat in at if at[seat] == position) for position in at.values()}
    pieces = {position: f"[{seats}]" if len(seats) <= _CELL - 2 else seats for position, seats in sharing.items()}
    per_row = _WIDTH // _CELL - 1
    for first in range(1, len(cells) + 1, per_row):
        row = range(first, min(first + per_row, len(cells) + 1))
        yield f"{first:>3}: " + "".join(cells[position - 1].center(_CELL) for position in row).rstrip()
        yield (" " * _CELL + "".join(pieces.get(position, "").center(_CELL) for position in row)).rstrip()


def _standing(view: CoolRunningsView, seat: int) -> str:
    team = [f"team {view.sides[seat] + 1}"] * bool(view.rules["teams.count"])
    if seat not in view.racing:
        return ", ".join(["melted", *team])
    ice, fresh = view.ice[seat], (starting_tokens if view.rules["ice.dry"] else ice_share)(view.rules, seat)
    bar = ("#" * min(math.ceil(_BAR * ice / fresh), _BAR)).ljust(_BAR, "-")
    way = view.finish_line - view.positions[seat]
    parts = [_ice(view, ice), f"{way} to go" if way else "over the line", counted(view.hand_sizes[seat], "card")]
    notes = {
        "safe on ice": seat in view.shielded,
        counted(view.spare_cubes[seat], "spare cube"): view.spare_cubes[seat],
        "misses a turn": seat in view.skipping,
        "has an extra turn": seat in view.extra_turns,
    }
    return f"{bar} " + ", ".join([*parts, *(note for note, holds in notes.items() if holds), *team])


def _hand(view: CoolRunningsView, seat: int) -> list[str]:
    # Underscores keep each card on one line.
    text = "   ".join(f"{letter}) {card_name(card)}".replace(" ", "_") for letter, card in lettered(view, seat).items())
    return ["    " + line.replace("_", " ") for line in textwrap.wrap(text, _WIDTH - 4, break_on_hyphens=False)]


def _ice(view: CoolRunningsView, amount: float) -> str:
    return counted(round(amount), "token") if view.rules["ice.dry"] else f"{max(round(amount), amount > 0):d}%"


def tell(view: CoolRunningsView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    decided, *following = events
    return [
        house_line(view, decided, names) or _decision(decided, names),
        *(f"  {line}" for event in following for line in _consequence(view, event, names)),
    ]


def _decision(event: Event, names: Sequence[str]) -> str:
    match event:
        case NoCounter(seat):
            return f"{names[seat]} does not counter."
        case Passed(seat):
            return f"{names[seat]} has no cards, and only draws."
        case Played(seat, card, "move", target):
            whose = "their own piece" if target == seat else f"the piece of {names[target]}"
            return f"{names[seat]} plays {card.attack} {card.move:+} to move {whose}."
        case Played(seat, card, use, target):
            action = "attack" if use == "attack" else "counter, aiming at"
            return f"{names[seat]} plays {card.attack} {card.move:+} to {action} {names[target]}."
    raise NotImplementedError(event)


def _consequence(view: CoolRunningsView, event: Event, names: Sequence[str]) -> Iterator[str]:
    match event:
        case Slide(seat, start, goal, skipped, by_number, bounced):
            past = f", skipping {counted(len(skipped), 'piece')}" if skipped else ""
            past += ", after bouncing off the finish" * bounced
            if by_number:
                yield f"The number takes {names[seat]} {_place(view, goal)}{past}."
            elif goal == start and not bounced:
                yield f"{names[seat]} stays at the start."
            else:
                yield f"{names[seat]} goes {_place(view, goal)}{past}."
        case Overshot(seat, steps, _):
            yield f"{names[seat]} stays put, since {steps:+} would overshoot the finish."
        case Bumped(seat, _, by):
            yield f"{names[by]} bumps {names[seat]} back to the start."
        case Eruption(_, card):
            yield f"Lava! The top card is {card_name(card)}{', which does nothing' * card.is_special}."
        case Hit(seat, attack, _, loss, tries):
            guesses = f" ({tries} tries)" if tries > 1 else ""
            yield f"{names[seat]} is hit by {attack}{guesses} and loses {_ice(view, loss)}."
        case Drip(seat, tokens):
            yield f"{names[seat]} drips, and loses {_ice(view, tokens)}."
        case Melted(seat, _):
            yield f"The cube of {names[seat]} has melted."
        case Shuffle(size):
            yield f"The discards are shuffled into a new deck of {size}."
        case Restarted(seat, _, spare):
            yield f"The cube of {names[seat]} has melted. They start again, with {counted(spare, 'spare cube')} left."
        case Draw(seat, count, by_step) if count > 1 or by_step:
            yield f"{names[seat]} draws {counted(count, 'card')}."
        case _ if line := house_line(view, event, names):
            yield line


def _place(view: CoolRunningsView, position: int) -> str:
    if position in (0, view.finish_line):
        return "over the finish line" if position else "back to the start"
    space: Space = view.track[position - 1]
    kind = "" if not space else f" ({space:+})" if isinstance(space, int) else " (safe on ice)" * (space == ICE)
    return f"to space {position}{kind}"


def question(view: CoolRunningsView, names: Sequence[str]) -> str:
    if view.asking:
        return step_question(view, view.asking, names)
    return "\n".join([_card_question(view, names), *house_ways(view)])


def _card_question(view: CoolRunningsView, names: Sequence[str]) -> str:
    legal = view.legal
    by_verb = {verb_of(move): move for move in reversed(legal)}
    if view.threat:
        attack, attacker = view.threat
        news = f"{names[attacker]} aims {attack} at {names[view.seat]}."
        if "counter" not in by_verb and "answer" in by_verb:
            return f'{news} Type "take", or answer with a card:'
        if not view.may_counter:
            return f'{news} With no card to answer it, type "take".'
        if "counter" not in by_verb:
            return f'{news} With no {attack} card in hand, type "take".'
        return f'{news}\nCounter with a card and a player, as in "{spell(view, by_verb["counter"])}", or type "take".'
    if "pass" in by_verb:
        return f'{names[view.seat]} has no cards. Type "pass" to draw.'
    ways = ['  "move a" moves your own piece with card a'] * ("move" in by_verb)
    if other := next((move for move in legal if move.get("move", view.seat) != view.seat), None):
        ways.append(f'  "{spell(view, other)}" moves piece [{other["move"] + 1}]')
    if aimed := by_verb.get("attack"):
        ways.append(f'  "{spell(view, aimed)}" attacks [{aimed["attack"] + 1}]')
    return "\n".join([f"{names[view.seat]} plays a card:", *ways])


def _team_ending(view: CoolRunningsView, names: Sequence[str]) -> str:
    if view.end == "finish":
        return f"{names[view.positions.index(view.finish_line)]} crosses the finish line."
    return (
        "Only one team has cubes left."
        if view.racing
        else "The last cubes melt together, so the piece furthest ahead counts."
    )


def verdict(view: CoolRunningsView, names: Sequence[str]) -> list[str]:
    winners = " and ".join(names[seat] for seat in view.winners)
    if not winners:
        return [f"The game is stopped after {view.turns:,} turns, with no winner."]
    if view.rules["teams.count"]:
        how = f"{_team_ending(view, names)} {winners} win."
    elif view.end == "finish":
        how = f"{winners} crosses the finish line, and wins."
    elif view.racing:
        how = f"{winners} has the last cube left, and wins."
    elif len(view.winners) == 1:
        how = f"The last cubes melt together. {winners} was furthest ahead, and wins."
    else:
        where = "side by side" if view.rules["track.occupied"] == "share" else "at the start"
        how = f"The last cubes melt together {where}. {winners} share the win."
    minutes = math.ceil(view.seconds / 60)
    return [f"The game is over after {counted(view.turns, 'turn')}: at a table, about {minutes} min.", how]
