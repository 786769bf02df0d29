"""One moment of a saved game, as those at the screen may see it."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from pnp.games import edition, narrator
from pnp.games.commentary import Line
from pnp.games.match_narrator import deals_again
from pnp.games.scene import Scene, Seat, seat_picture, seat_place
from pnp.jobs.game_course import NOBODY, GameCourse, game_view
from pnp.jobs.saved_games import PERSON, SavedGame
from pnp.variant.model import Variant
from pnp_engine.core.match import from_starter
from pnp_engine.core.match_table import MatchView
from pnp_engine.core.messages import Message

# This many decisions are told. Watching the game again shows the earlier ones.
_TOLD = 60


class Chair(NamedTuple):
    # It stays the same through a match, where a scene's seats move on.
    number: int
    name: Message | str
    kind: str
    picture: str
    place: str
    seat: Seat


class Entry(NamedTuple):
    """What one decision led to."""

    number: int
    # The chair's number.
    by: int | None
    lines: Sequence[Line]


class Frame(NamedTuple):
    variant: Variant
    version: int
    # The decisions made by this moment, and in all.
    at: int
    length: int
    scene: Scene
    # By the scene's seats.
    chairs: Sequence[Chair]
    # Chairs' numbers: whose hand is shown, and who must decide.
    viewer: int | None
    deciding: int | None
    # A person must decide whose hand is still hidden.
    is_covered: bool
    waits_for_bot: bool
    can_undo: bool
    log: Sequence[Entry]
    # The last decision ended a game of a match, and another is dealt.
    is_between_games: bool
    # Empty until the end.
    verdict: Sequence[Line]
    winners: Sequence[int]


def viewer_of(game: SavedGame, course: GameCourse) -> int:
    """A hand stays in view until another person must decide."""
    people, table = game.people, course.table
    if len(people) == 1:
        return people[0]
    is_anothers_turn = not table.end and table.seat in people and table.seat != game.uncovered
    return NOBODY if game.uncovered is None or is_anothers_turn else game.uncovered


def frame(game: SavedGame, course: GameCourse, viewer: int | None, at: int) -> Frame:
    """With no viewer, every hand is open and nothing is on offer."""
    table, names, step = course.after(at), game.names, course.steps[at]
    view = game_view(table, viewer)
    scene = edition(game.variant.game).scene(view, from_starter(names, view.starter))
    if viewer is None:
        scene = scene._replace(question=[], offers=[])
    if isinstance(step.view, MatchView):
        scene = _in_match(scene, step.view, view.starter)
    numbers = from_starter(range(table.players), view.starter)
    deciding = None if table.end else table.seat
    is_person = deciding is not None and game.players[deciding].kind == PERSON
    return Frame(
        variant=game.variant,
        version=game.version,
        at=at,
        length=len(course.decisions),
        scene=scene,
        chairs=[
            Chair(number, names[number], game.players[number].kind, seat_picture(number), seat_place(index), seat)
            for index, (number, seat) in enumerate(zip(numbers, scene.seats, strict=True))
        ],
        viewer=None if viewer == NOBODY else viewer,
        deciding=deciding,
        is_covered=is_person and viewer == NOBODY,
        waits_for_bot=viewer is not None and deciding is not None and not is_person,
        can_undo=any(one.seat in game.people for one in course.steps),
        log=_log(game, course, game.people if viewer == NOBODY else [viewer], at),
        is_between_games=at > 0 and deals_again(step.events) and not table.end,
        verdict=narrator(game.variant.game, table.rules).verdict(step.view, names) if table.end else [],
        winners=table.winners() if table.end else [],
    )


def _in_match(scene: Scene, match: MatchView, starter: int) -> Scene:
    totals = [
        Message("{count:,} point in the match", "{count:,} points in the match", count=total)
        for total in from_starter(match.totals, starter)
    ]
    return scene._replace(
        # Translators: which game of a match is being played.
        notes=[Message("Game {number}", number=len(match.games)), *scene.notes],
        seats=[seat._replace(notes=[*seat.notes, total]) for seat, total in zip(scene.seats, totals, strict=True)],
    )


def _log(game: SavedGame, course: GameCourse, onlookers: Sequence[int | None], at: int) -> list[Entry]:
    """It tells only what every onlooker may know."""
    teller, names, entries = narrator(game.variant.game, game.variant.rules), game.names, []
    for number in range(max(at - _TOLD, 0), at + 1):
        seat, events, view = course.steps[number]
        seen = [reduce(lambda event, onlooker: event.seen_by(onlooker), onlookers, event) for event in events]
        if seen and (lines := teller.tell(view, seen, names)):
            entries.append(Entry(number, seat, lines))
    return entries
