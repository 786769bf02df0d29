"""Game records: what all games' records share, and replaying one through the rules."""

from collections.abc import Iterator

from pnp_engine.errors import BadInput, did_you_mean
from pnp_engine.game import Game, Move, Record, Table
from pnp_engine.options import Rules, spell
from pnp_engine.registry import GAMES

RECORD_FORMAT = 1


def record_header(game: Game, table: Table) -> Record:
    rules = {key: list(value) if isinstance(value, tuple) else value for key, value in table.rules.items()}
    return {"format": RECORD_FORMAT, "game": game.name, "rules": rules, "players": table.players}


def illegal_move(table: Table, move: Move) -> BadInput:
    if table.end:
        return BadInput(f"The move {spell(move)} comes after the end of the game.")
    return BadInput(f"The move {spell(move)} is not legal here. One that is: {spell(table.legal()[0])}")


def restart(record: object) -> tuple[Game, Table]:
    """The game of a record, and its table before the first move."""
    if not isinstance(record, dict) or "format" not in record:
        raise BadInput("This is no game record. Make one with: pnp simulate VARIANT --record FILE")
    if type(record["format"]) is not int:
        raise BadInput(f'The record\'s "format" must be a number, such as {RECORD_FORMAT}, without quotes.')
    if record["format"] != RECORD_FORMAT:
        raise BadInput(
            f"The record has format {spell(record['format'])}, and this Pressplay reads format {RECORD_FORMAT}. "
            "If a newer Pressplay wrote it, upgrade."
        )
    for field, kind in {"game": str, "rules": dict, "players": int, "moves": list}.items():
        if not isinstance(record.get(field), kind):
            raise BadInput(f'The record\'s "{field}" is missing or damaged.')
    if not all(isinstance(move, dict) for move in record["moves"]):
        raise BadInput('The record\'s "moves" is damaged: each move is an object.')
    if record["game"] not in GAMES:
        raise BadInput(f"There is no game {spell(record['game'])}.{did_you_mean(record['game'], GAMES)}")
    game = GAMES[record["game"]]
    rules = Rules(game.options, record["rules"])
    if problem := game.problem(rules, record["players"]):
        raise BadInput(problem)
    return game, game.engine().restart(rules, record)


def decisions(table: Table, record: Record) -> Iterator[Move]:
    """Each decision of a record in turn, for the caller to apply. At the end, checks that the results agree."""
    while (at := len(table.moves)) < len(record["moves"]):
        yield record["moves"][at]
    if not table.end:
        raise BadInput("The record stops before the game is over.")
    for field, value in table.record().items():
        if field != "rules" and record.get(field) != value:
            said = "" if isinstance(value, list) and len(value) > table.players else f" They give {spell(value)}."
            raise BadInput(f'The record\'s "{field}" is not what its moves lead to.{said}')
