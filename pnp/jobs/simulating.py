"""Raw self-play, and recording it."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pnp._plain import (
    AnyPath,
    Flag,
    Number,
    as_flag,
    as_number,
    as_path,
    as_texts,
)
from pnp.jobs.arguments import AnyVariant, Progress, as_seed, as_variant, check_progress, whole_number
from pnp.jobs.files import check_target, write_file
from pnp.jobs.sources import variant_files
from pnp.jobs.studying import studied_bots
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.match import is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.style import BOTS, part_habits
from pnp_engine.core.table import Record
from pnp_engine.judge.verdict import DEFAULT_SEED

DEFAULT_GAMES, MAX_GAMES, MAX_JOBS = 1000, 10**9, 256
DEFAULT_BOT = "casual"


def seat_bots(variant: Variant, bots: str | Iterable[str], players: Number) -> tuple[str, ...]:
    """A bot for each seat. One name fills every seat."""
    typed = bots.split(",") if isinstance(bots, str) else as_texts("bots", bots)
    names = [name.strip().lower().replace("_", "-") for name in typed]
    for name in names or [""]:
        _check_bot(variant, name)
    players = _player_count(variant, players, len(names) if len(names) > 1 else variant.players[0])
    if problem := variant.game.problem(variant.rules, players):
        raise BadInput(problem)
    if len(names) not in (1, players):
        raise BadInput(
            Message(
                "There are {count} bots for {players} players. Name one bot, or one for each seat.",
                count=len(names),
                players=players,
            )
        )
    return tuple(names * (players // len(names)))


def _check_bot(variant: Variant, name: str) -> None:
    """A bot, or a plan of habits that are joined by plus signs, as a check suggests it."""
    if name in variant.game.bots:
        return
    decisions = {habit.name: habit.decision for habit in (*variant.game.habits, *part_habits(variant.rules.house))}
    for word in (words := name.split("+")):
        if word not in decisions:
            unknown = Message("There is no bot {name:typed}.", name=name)
            unknown += suggestion(word, decisions if len(words) > 1 else variant.game.bots)
            raise BadInput((unknown + Message("The bots are {bots:list}.", bots=BOTS)).at(key="bots"))
    if len({decisions[word] for word in words}) < len(words):
        raise BadInput(
            Message("{name:typed} has two habits for one decision. Leave one out.", name=name).at(key="bots")
        )


def _player_count(variant: Variant, typed: Number, default: int) -> int:
    """A small count that the game does not take is left for the game to refuse, in its own words."""
    count, limits = as_number("players", typed), variant.game.player_limits
    if isinstance(count, int) and abs(count) <= MAX_GAMES:
        return count
    return default if typed is None else whole_number("players", typed, limits[0], limits[-1])


def record_target(path: AnyPath, variant: Variant) -> Path:
    path = as_path("record", path)
    if path.suffix.lower() in (".toml", ".po", ".pdf", ".html", ".md", ".png", ".jpg", ".jpeg"):
        raise BadInput(
            Message(
                "{path} is named like another kind of file. Name the record otherwise, such as games.jsonl.", path=path
            )
        )
    return check_target(path, inputs=variant_files(variant))


def record_line(record: Record) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def simulate(
    variant: AnyVariant,
    *,
    players: Number = None,
    bots: str | Iterable[str] | None = DEFAULT_BOT,
    games: Number = DEFAULT_GAMES,
    seed: Number = DEFAULT_SEED,
    jobs: Number = None,
    rotate: Flag = False,
    record: AnyPath | None = None,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Let bots play, and return what `pnp simulate --json` prints."""
    check_progress(progress)
    variant = as_variant(variant)
    seated, game = seat_bots(variant, DEFAULT_BOT if bots is None else bots, players), variant.game
    games, seed = whole_number("games", games, 1, MAX_GAMES, DEFAULT_GAMES), as_seed(seed)
    threads = None if jobs is None else whole_number("jobs", jobs, 1, MAX_JOBS)
    target = None if record is None else record_target(record, variant)
    from pnp_engine.judge.selfplay import Arena, Lineup

    rotating = as_flag("rotate", rotate, False)
    lineup, done = Lineup(game, variant.rules, studied_bots(variant, seated, threads), seed, rotating), 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if progress:
            progress(done, games * (2 if target else 1))

    def lines() -> Iterator[bytes]:
        for number in range(games):
            table = game.engine().deal(variant.rules, lineup.players, seed, number)
            table.finish(lineup.seated(number))
            advance(1)
            yield record_line(table.record())

    with Arena(threads, advance) as arena:
        tally = arena.tally(lineup, games)
    if target:
        write_file(target, lines())
    turns = tally.measure("turns")
    return {
        "variant": variant.name,
        "players": lineup.players,
        "games": games,
        "seed": seed,
        "bots": list(seated),
        "decisions": round(tally.measure("decisions").total),
        "turns": {"mean": turns.mean, "sd": turns.sd},
        game.clashes: {"mean": tally.measure("clashes").mean},
        "wins_by_seat": [tally.seat_wins(seat).mean for seat in range(lineup.players)],
        "wins_by_bot": [tally.bot_wins(bot).mean for bot in range(lineup.players)],
        "ends": {end: count / games for end, count in tally.ends.items()},
        **({"match_games": {"mean": tally.measure("games").mean}} if is_match(variant.rules) else {}),
    }
