"""Telling a recorded game."""

import codecs
import contextlib
import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp._plain import (
    AnyPath,
    Number,
    as_path,
)
from pnp.games import narrator
from pnp.games.commentary import as_text, player_names
from pnp.games.match_narrator import deals_again
from pnp.games.speaking import terminal_speaker
from pnp.games.terms import Verbatim
from pnp.jobs.arguments import whole_number
from pnp.jobs.simulating import MAX_GAMES
from pnp.results.changes import changes_told
from pnp.text.figures import system_reason
from pnp.text.speaker import Speaker
from pnp.variant.finding import bundled_names
from pnp.variant.loading import load_variant
from pnp.variant.model import Variant
from pnp.variant.shelf import shelf
from pnp_engine.core import records
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.match_table import MatchTable
from pnp_engine.core.messages import Message, Place
from pnp_engine.core.options import Rules
from pnp_engine.games.registry import GAMES

_LONGEST_RECORD = 2**24
# Joined files leave byte-order marks in the middle, and old ones an end mark.
_BLANK = " \t\r\n\xa0\ufeff\x1a"


def replay(path: AnyPath, game: Number = 1) -> list[str]:
    """A recorded game in words, a line at a time. Games count from 1."""
    return worded_replay(path, game, Speaker())


def worded_replay(path: AnyPath, game: Number, speaker: Speaker) -> list[str]:
    path = as_path("path", path)
    line, record = find_record(path, whole_number("game", game, 1, MAX_GAMES, 1))
    variant = played_through(record, str(path), line)
    table = records.restart(record, GAMES)[1]
    wording, teller = terminal_speaker(speaker, variant), narrator(variant.game, table.rules)
    names = player_names(table.players)
    lines: list[str] = [wording.say(_heading(variant.title(speaker.code), table.rules, table.players)), ""]
    if table.opening:
        lines += [*as_text(teller.tell(table.view(None), table.opening, names), wording), ""]
    lines += [*teller.show(table.view(None), names, wording), ""]
    for move in records.decisions(table, record):
        events = table.apply(move)
        lines += as_text(teller.tell(table.view(None), events, names), wording)
        if deals_again(events) and not table.end:
            lines += ["", *teller.show(table.view(None), names, wording), ""]
    lines += ["", *as_text(teller.verdict(table.view(None), names), wording)]
    return list(map(str, lines))


def played_through(record: Any, source: str, line: int) -> Variant:
    """The variant of a record, as far as it tells. A record that does not hold is refused, with the move at fault."""
    entry = None
    try:
        game, table = records.restart(record, GAMES)
        for move in records.decisions(table, record):
            entry = len(table.moves) + 1
            with records.in_game(len(table.games) - 1) if isinstance(table, MatchTable) else contextlib.nullcontext():
                table.apply(move)
            entry = None
    except BadInput as error:
        raise BadInput(*(message.at(Place(source, line, entry)) for message in error.messages)) from None
    titles = load_variant(game.name).titles
    return Variant(game.name, game, table.rules, (table.players,), titles, house_texts=_known_titles(game, table.rules))


def _known_titles(game: Game, rules: Rules) -> dict[str, Mapping[str, str]]:
    """A record holds no wording. Rules and cards from the shelf, or from a bundled variant, get theirs back."""
    if not (parts := rules.house.parts):
        return {}
    ready = [one.variant for one in shelf(game) if one.part in parts]
    bundled = [one for one in map(load_variant, bundled_names()) if one.game.name == game.name]
    keys = {part.key for part in parts}
    extended = [one for one in bundled if {part.key for part in one.rules.house.parts} <= keys]
    return {key: texts for one in (*ready, *extended) for key, texts in one.house_texts.items()}


def _heading(title: str, rules: Rules, players: int) -> Message:
    if changes := changes_told(rules):
        return Message(
            "{game} for {count} player, with {changes}.",
            "{game} for {count} players, with {changes}.",
            game=Verbatim(title),
            count=players,
            changes=changes,
        )
    return Message(
        "{game} for {count} player, with the standard rules.",
        "{game} for {count} players, with the standard rules.",
        game=Verbatim(title),
        count=players,
    )


def find_record(path: Path, wanted: int, data: bytes | None = None) -> tuple[int, Any]:
    """Reads one line at a time, since a file of records can be larger than memory. `data` stands for the file."""
    found = number = 0
    try:
        with path.open("rb") if data is None else io.BufferedReader(io.BytesIO(data)) as raw:
            wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            file = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig")
            while text := file.readline(_LONGEST_RECORD):
                number += 1
                if len(text) >= _LONGEST_RECORD:
                    raise BadInput(
                        Message(
                            "{path}, line {line} is past the limit of 16 MB. Check that it is a game record.",
                            path=path,
                            line=number,
                        )
                    )
                # An editor may have laid one record out over many lines.
                if not found and text.strip() == "{":
                    text += file.read(_LONGEST_RECORD)
                if text.strip(_BLANK)[:1] not in ("", "{"):
                    raise ValueError(text)
                found += bool(text.strip(_BLANK))
                if found == wanted:
                    return number, json.loads(text.strip(_BLANK))
    except OSError as error:
        raise BadInput(
            Message(
                "{path} cannot be read ({reason}). Check its name and permissions.",
                path=path,
                reason=system_reason(error),
            )
        ) from None
    except BadInput:
        raise
    except (ValueError, RecursionError):
        raise BadInput(
            Message(
                "{path}, line {line} is no game record, or is cut short. Make one with: {command}",
                path=path,
                line=max(number, 1),
                command=records.HOW_TO_RECORD,
            )
        ) from None
    lacking = Message(
        "{path} holds {count:,} game, so there is no game {wanted}.",
        "{path} holds {count:,} games, so there is no game {wanted}.",
        path=path,
        count=found,
        wanted=wanted,
    )
    if found:
        raise BadInput(lacking + Message("Choose --game from 1 to {last}.", last=found))
    raise BadInput(lacking + Message("Record some with: {command}", command=records.HOW_TO_RECORD))
