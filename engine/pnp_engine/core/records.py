"""Replaying a game record through the rules."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.game import Game
from pnp_engine.core.house.reading import part_of
from pnp_engine.core.match import GAME_CAP, is_match
from pnp_engine.core.match_table import MatchTable
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move, Record, Table, View

HOW_TO_RECORD = "pnp simulate VARIANT --record FILE"


def restart(record: object, games: Mapping[str, Game]) -> tuple[Game, Table[View]]:
    """The game of a record, and its table before the first move."""
    if not isinstance(record, dict) or "format" not in record:
        raise BadInput(Message("This is no game record. Make one with: {command}", command=HOW_TO_RECORD))
    _check_format(record["format"], max(game.newest_format for game in games.values()))
    for field, kind in {"game": str, "rules": dict, "players": int}.items():
        if not isinstance(record.get(field), kind):
            raise _damaged(field)
    if record["game"] not in games:
        raise BadInput(
            Message("There is no game {game:typed}.", game=record["game"]) + suggestion(record["game"], games)
        )
    game = games[record["game"]]
    rules = game.standard.replace(_in_order(record["rules"], record.get("order", [])))
    if problem := game.problem(rules, record["players"]):
        raise BadInput(problem)
    if not is_match(rules):
        _check_moves(record)
    return game, game.engine().restart(rules, record)


def games_of(record: Record) -> list[Record]:
    """The games of a match's record."""
    games = record.get("games")
    if not isinstance(games, list) or not 0 < len(games) <= GAME_CAP or not all(isinstance(one, dict) for one in games):
        raise _damaged("games")
    for earlier, game in enumerate(games):
        with in_game(earlier):
            _check_moves(game)
    return games


@contextmanager
def in_game(earlier: int) -> Iterator[None]:
    """Says in which game of a match a mistake lies."""
    try:
        yield
    except BadInput as error:
        placed = (
            Message("In game {number} of the match: {mistake}", number=earlier + 1, mistake=one).at(key=one.key)
            for one in error.messages
        )
        raise BadInput(*placed) from None


def _damaged(field: str) -> BadInput:
    return BadInput(Message('The record\'s "{key}" is missing or damaged.', key=field))


def _check_moves(record: Record) -> None:
    if not isinstance(record.get("moves"), list):
        raise _damaged("moves")
    if not all(isinstance(move, dict) for move in record["moves"]):
        raise BadInput(Message('The record\'s "{key}" is damaged: each move is an object.', key="moves"))


def _in_order(rules: dict[str, object], order: object) -> dict[str, object]:
    """JSON does not promise the order of an object's keys."""
    if not isinstance(order, list):
        raise _damaged("order")
    places = {f"rule.{name}": at for at, name in enumerate(order)}
    return dict(sorted(rules.items(), key=lambda entry: places.get(part_of(entry[0]), len(places))))


def _check_format(number: object, newest: int) -> None:
    if type(number) is not int:
        raise BadInput(Message('The record\'s "{key}" must be a number, such as 1, without quotes.', key="format"))
    if not 1 <= number <= newest:
        raise BadInput(
            Message(
                "The record has format {number}, and this Pressplay reads format {newest}. "
                "If a newer Pressplay wrote it, upgrade.",
                number=number,
                newest=newest,
            )
        )


def decisions(table: Table[View], record: Record) -> Iterator[Move]:
    """Each decision of a record in turn, for the caller to apply. At the end, checks that the results agree."""
    if isinstance(table, MatchTable):
        yield from _match_decisions(table, record["games"])
    else:
        while (at := len(table.moves)) < len(record["moves"]):
            yield record["moves"][at]
    _check_results(table, record)


def _match_decisions(match: MatchTable, games: list[Record]) -> Iterator[Move]:
    for earlier, game in enumerate(games):
        if earlier == len(match.games):
            raise BadInput(Message("The record goes on after the end of the match."))
        table = match.games[earlier]
        while not table.end and (at := len(table.moves)) < len(game["moves"]):
            yield game["moves"][at]
        with in_game(earlier):
            # The game itself refuses a move too many, which the match would take for the next game's first.
            for surplus in game["moves"][len(table.moves) :]:
                table.apply(surplus)
            _check_results(table, game)


def _check_results(table: Table[View], record: Record) -> None:
    if not table.end:
        raise BadInput(Message("The record stops before the game is over."))
    for field, value in table.played().items():
        if field != "games" and record.get(field) != value:
            wrong = Message('The record\'s "{key}" is not what its moves lead to.', key=field)
            too_long = isinstance(value, list) and len(value) > table.players
            raise BadInput(wrong if too_long else wrong + Message("They give {value:typed}.", value=value))
