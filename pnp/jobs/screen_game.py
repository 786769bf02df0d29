"""Playing and watching on a screen. Each call reads a saved game, and saves what it changes."""

import hashlib
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeAlias

from pnp.jobs.arguments import MAX_SEED, as_seed, whole_number
from pnp.jobs.game_course import GameCourse
from pnp.jobs.game_frames import Frame, frame, viewer_of
from pnp.jobs.replaying import find_record, played_through
from pnp.jobs.saved_games import LONGEST_NAME, PERSON, Player, SavedGame, SavedGames
from pnp.jobs.simulating import MAX_GAMES, record_line, seat_bots
from pnp.jobs.studying import studied_bots
from pnp.variant.model import Variant
from pnp_engine.core import records
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Record
from pnp_engine.games.registry import GAMES

Deed: TypeAlias = Literal["look", "move", "bot", "uncover", "undo"]

_KEPT = 4
# The games that were used last, so that a move need not play them again from the start.
_courses: dict[tuple[Path, str], GameCourse] = {}
_lock = threading.Lock()


def begin(games: SavedGames, variant: Variant, source: str, players: Sequence[Player]) -> str:
    """Deals a new game, and returns its key."""
    kinds = seat_bots(variant, ["expert" if one.kind == PERSON else one.kind for one in players], len(players))
    if all(one.kind != PERSON for one in players):
        raise BadInput(Message("Give at least one seat to a person."))
    if any(len(one.name) > LONGEST_NAME for one in players):
        raise BadInput(Message("A name has at most {count} letters.", count=LONGEST_NAME))
    seated = [
        Player(one.kind, " ".join(one.name.split()), bot)
        for one, bot in zip(players, studied_bots(variant, kinds), strict=True)
    ]
    game = SavedGame(variant, source, seated, seed=secrets.randbelow(MAX_SEED))
    table = _new_course(game).table
    game.is_over = bool(table.end)
    if not table.end:
        # The bots' code loads now, and not at their first move.
        table.suggest("casual")
    return games.add(game)


def act(games: SavedGames, key: str, deed: Deed, version: int = 0, offer: int = 0) -> Frame:
    """A deed that was meant for another version of the game does nothing."""
    with _opened(games, key) as (game, course):
        if deed != "look" and version == game.version:
            _do(game, course, deed, offer)
            game = replace(game, decisions=course.decisions, is_over=bool(course.table.end), version=version + 1)
            games.write(key, game)
        return frame(game, course, viewer_of(game, course), len(course.decisions))


def _do(game: SavedGame, course: GameCourse, deed: Deed, offer: int) -> None:
    table = course.table
    by_people = [number for number, step in enumerate(course.steps) if step.seat in game.people]
    if deed == "undo" and by_people:
        course.keep(by_people[-1] - 1)
    elif deed == "bot" and not table.end and table.seat not in game.people:
        course.make(table.suggest(game.players[table.seat].bot))
    elif deed == "uncover" and not table.end and table.seat in game.people:
        game.uncovered = table.seat
    elif deed == "move" and table.seat == viewer_of(game, course) and 0 <= offer < len(legal := table.legal()):
        course.make(legal[offer])
    else:
        raise _not_open()


def hint(games: SavedGames, key: str, version: int) -> tuple[int, Message]:
    """The offer that the expert would take, and that in words."""
    with _opened(games, key) as (game, course):
        table = course.table
        if version != game.version or table.seat != viewer_of(game, course):
            raise _not_open()
        offer = table.legal().index(table.suggest(game.players[table.seat].bot))
        label = frame(game, course, table.seat, len(course.decisions)).scene.offers[offer].label
        # Translators: {move} is the label of a button, such as "Attack Ann".
        return offer, Message("The skilled bot would choose: {move}", move=label)


def _not_open() -> BadInput:
    return BadInput(Message("That is not open now."))


def watch(games: SavedGames, key: str, at: int) -> Frame:
    """A finished game after this many decisions, with every hand open."""
    with _opened(games, key) as (game, course):
        _require_end(course)
        return frame(game, course, None, min(max(at, 0), len(course.decisions)))


def record_file(games: SavedGames, key: str) -> bytes:
    with _opened(games, key) as (_, course):
        _require_end(course)
        return record_line(course.table.record())


def _require_end(course: GameCourse) -> None:
    if not course.table.end:
        raise BadInput(Message("A record shows every card, so finish the game first."))


def add_example(
    games: SavedGames, variant: Variant, source: str, bots: str, rotate: bool, seed: int, number: int
) -> str:
    """The game that `pnp simulate` records under these figures. Games count from 1."""
    from pnp_engine.judge.selfplay import Lineup

    kinds, number = seat_bots(variant, bots, None), whole_number("game", number, 1, MAX_GAMES) - 1
    lineup = Lineup(variant.game, variant.rules, studied_bots(variant, kinds), as_seed(seed), rotate)
    table = variant.game.engine().deal(variant.rules, lineup.players, lineup.seed, number)
    table.finish(lineup.seated(number))
    players = list(map(Player, replace(lineup, bots=kinds).seated(number)))
    return _add_finished(games, SavedGame(variant, source, players), table.record())


def add_record(games: SavedGames, name: str, data: bytes) -> str:
    """The first game of a file of records."""
    line, record = find_record(Path(name), 1, data)
    variant = played_through(record, name, line)
    return _add_finished(games, SavedGame(variant, "", [Player("")] * record["players"]), record)


def _add_finished(games: SavedGames, game: SavedGame, record: Record) -> str:
    """The same game gets the same key."""
    game = replace(game, record=record, is_over=True)
    course = _new_course(game)
    for move in records.decisions(course.table, record):
        course.make(move)
    key = hashlib.sha256(record_line(record) + game.source.encode()).hexdigest()[:16]
    return games.add(replace(game, decisions=course.decisions), key)


def _new_course(game: SavedGame) -> GameCourse:
    if game.record:
        return GameCourse(records.restart(game.record, GAMES)[1])
    return GameCourse(game.variant.game.engine().deal(game.variant.rules, len(game.players), game.seed, 0))


@contextmanager
def _opened(games: SavedGames, key: str) -> Iterator[tuple[SavedGame, GameCourse]]:
    """The file has the last word, so a move that could not be saved was not made."""
    # An engine that is still compiling must not hold up the tables of the other game.
    games.read(key).variant.game.engine()
    with _lock:
        game, course = games.read(key), _courses.pop((games.folder, key), None)
        if course is None or course.decisions != game.decisions:
            course = _new_course(game)
            for move in game.decisions:
                course.make(move)
        _courses[games.folder, key] = course
        if len(_courses) > _KEPT:
            del _courses[next(iter(_courses))]
        yield game, course
