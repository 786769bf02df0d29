"""Raw self-play, and telling a recorded game."""

import codecs
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pnp.games import narrator
from pnp.jobs.checking import MAX_SEED, Progress, whole_number
from pnp.jobs.files import check_target, write_file
from pnp.variant.model import Variant
from pnp_engine import records
from pnp_engine.errors import BadInput, did_you_mean
from pnp_engine.game import BOTS, Record
from pnp_engine.options import settings, spell
from pnp_engine.verdict import DEFAULT_SEED
from pnp_engine.words import counted

DEFAULT_GAMES, MAX_GAMES, MAX_JOBS = 1000, 10**9, 256
_LONGEST_RECORD = 2**24
# Joined files leave byte-order marks in the middle, and old ones an end mark.
_BLANK = " \t\r\n\xa0\ufeff\x1a"


def seat_bots(variant: Variant, bots: str | Sequence[str], players: int | None) -> tuple[str, ...]:
    """A bot for each seat. One name fills every seat."""
    names = [name.strip().lower().replace("_", "-") for name in (bots.split(",") if isinstance(bots, str) else bots)]
    for name in names or [""]:
        if name not in variant.game.bots:
            hint = did_you_mean(name, variant.game.bots)
            raise BadInput(f"There is no bot {spell(name)}.{hint} The bots are {', '.join(BOTS)}.")
    if players is None:
        players = len(names) if len(names) > 1 else variant.players[0]
    if problem := variant.game.problem(variant.rules, players):
        raise BadInput(problem)
    if len(names) not in (1, players):
        raise BadInput(f"There are {len(names)} bots for {players} players. Name one bot, or one for each seat.")
    return tuple(names * (players // len(names)))


def record_target(path: str | Path) -> Path:
    if Path(path).suffix.lower() in (".toml", ".po", ".pdf", ".html", ".md", ".png", ".jpg", ".jpeg"):
        raise BadInput(f"{path} is named like another kind of file. Name the record otherwise, such as games.jsonl.")
    return check_target(path)


def record_line(record: Record) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def simulate(
    variant: Variant,
    *,
    players: int | None = None,
    bots: str | Sequence[str] = "casual",
    games: int = DEFAULT_GAMES,
    seed: int = DEFAULT_SEED,
    jobs: int | None = None,
    rotate: bool = False,
    record: str | Path | None = None,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Let bots play, and return what `pnp simulate --json` prints."""
    seated, game = seat_bots(variant, bots, players), variant.game
    whole_number("games", games, 1, MAX_GAMES)
    whole_number("seed", seed, 0, MAX_SEED)
    threads = None if jobs is None else whole_number("jobs", jobs, 1, MAX_JOBS)
    target = None if record is None else record_target(record)
    from pnp_engine.selfplay import Arena, Match

    match, done = Match(game, variant.rules, seated, seed, rotate), 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if progress:
            progress(done, games * (2 if target else 1))

    def lines() -> Iterator[bytes]:
        for number in range(games):
            table = game.engine().deal(variant.rules, match.players, seed, number)
            table.finish(match.seated(number))
            advance(1)
            yield record_line(table.record())

    with Arena(threads, advance) as arena:
        tally = arena.tally(match, games)
    if target:
        write_file(target, lines())
    turns = tally.measure("turns")
    return {
        "variant": variant.name,
        "players": match.players,
        "games": games,
        "seed": seed,
        "bots": list(seated),
        "decisions": round(tally.measure("decisions").total),
        "turns": {"mean": turns.mean, "sd": turns.sd},
        game.clashes: {"mean": tally.measure("clashes").mean},
        "wins_by_seat": [tally.seat_wins(seat).mean for seat in range(match.players)],
        "wins_by_bot": [tally.bot_wins(bot).mean for bot in range(match.players)],
        "ends": {end: count / games for end, count in tally.ends.items()},
    }


def player_names(players: int) -> list[str]:
    return [f"Player {seat}" for seat in range(1, players + 1)]


def replay(path: str | Path, game: int = 1) -> list[str]:
    """A recorded game in words, a line at a time. Games count from 1."""
    line, record = _find_record(Path(path), whole_number("game", game, 1, MAX_GAMES))
    where = f"{path}, line {line}"
    try:
        played, table = records.restart(record)
        teller, names = narrator(played), player_names(table.players)
        changes = settings(table.rules.changes())
        lines = [f"{played.title} for {table.players} players, with {changes or 'the standard rules'}.", ""]
        lines += [*teller.show(table, names, None), ""]
        for move in records.decisions(table, record):
            where = f"{path}, line {line}, move {len(table.moves) + 1}"
            lines += teller.tell(table, move, names, None)
            where = f"{path}, line {line}"
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None
    return [*lines, "", *teller.verdict(table, names)]


def _find_record(path: Path, wanted: int) -> tuple[int, Any]:
    """Reads one line at a time, since a file of records can be larger than memory."""
    found = number = 0
    try:
        with path.open("rb") as raw:
            wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            file = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig")
            while text := file.readline(_LONGEST_RECORD):
                number += 1
                if len(text) >= _LONGEST_RECORD:
                    raise BadInput(f"{path}, line {number} is past the limit of 16 MB. Check that it is a game record.")
                # An editor may have laid one record out over many lines.
                if not found and text.strip() == "{":
                    text += file.read(_LONGEST_RECORD)
                if text.strip(_BLANK)[:1] not in ("", "{"):
                    raise ValueError(text)
                found += bool(text.strip(_BLANK))
                if found == wanted:
                    return number, json.loads(text.strip(_BLANK))
    except OSError as error:
        raise BadInput(f"{path} cannot be read ({error.strerror}). Check its name and permissions.") from None
    except BadInput:
        raise
    except (ValueError, RecursionError):
        raise BadInput(
            f"{path}, line {max(number, 1)} is no game record, or is cut short. "
            "Make one with: pnp simulate VARIANT --record FILE"
        ) from None
    remedy = f"Choose --game from 1 to {found}." if found else "Record some with: pnp simulate VARIANT --record FILE"
    raise BadInput(f"{path} holds {counted(found, 'game')}, so there is no game {wanted}. {remedy}")
