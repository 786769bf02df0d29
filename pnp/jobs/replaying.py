"""Telling a recorded game."""

import codecs
import contextlib
import io
import json
from pathlib import Path
from typing import Any

from pnp._plain import (
    AnyPath,
    Number,
    as_path,
)
from pnp.games import narrator
from pnp.jobs.arguments import whole_number
from pnp.jobs.simulating import MAX_GAMES
from pnp.results.changes import changes_line
from pnp_engine.core import records
from pnp_engine.core.errors import BadInput
from pnp_engine.core.match_table import MatchTable
from pnp_engine.core.messages import Message, Place
from pnp_engine.games.registry import GAMES

_LONGEST_RECORD = 2**24
# Joined files leave byte-order marks in the middle, and old ones an end mark.
_BLANK = " \t\r\n\xa0\ufeff\x1a"


def player_names(players: int) -> list[str]:
    return [f"Player {seat}" for seat in range(1, players + 1)]


def replay(path: AnyPath, game: Number = 1) -> list[str]:
    """A recorded game in words, a line at a time. Games count from 1."""
    path = as_path("path", path)
    line, record = _find_record(path, whole_number("game", game, 1, MAX_GAMES, 1))
    entry = None
    try:
        played, table = records.restart(record, GAMES)
        teller, names = narrator(played, table.rules), player_names(table.players)
        changes = changes_line(table.rules)
        lines = [f"{played.title} for {table.players} players, with {changes or 'the standard rules'}.", ""]
        if table.opening:
            lines += [*teller.tell(table.view(None), table.opening, names), ""]
        lines += [*teller.show(table.view(None), names), ""]
        for move in records.decisions(table, record):
            entry = len(table.moves) + 1
            with records.in_game(len(table.games) - 1) if isinstance(table, MatchTable) else contextlib.nullcontext():
                events = table.apply(move)
            lines += teller.tell(table.view(None), events, names)
            entry = None
    except BadInput as error:
        place = Place(str(path), line, entry)
        raise BadInput(*(message.at(place) for message in error.messages)) from None
    return [*lines, "", *teller.verdict(table.view(None), names)]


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
                "{path} cannot be read ({reason}). Check its name and permissions.", path=path, reason=error.strerror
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
