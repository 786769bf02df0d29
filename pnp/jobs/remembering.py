"""Answers that take many games, kept in the cache."""

import contextlib
import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pnp.jobs.files import write_file
from pnp_engine.core.cache import cache_path, can_write, source_hash
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.options import Rules


def remembered(kind: str, game: Game, rules: Rules, details: object, work: Callable[[], object]) -> Any:
    """As JSON gives it back, so that the first run and all later ones agree to the byte."""
    question, path = _filed(kind, game, rules, details)
    if answer := _stored(question, path):
        return json.loads(answer)
    answer = json.dumps(work()).encode()
    if can_write(path.parent):
        with contextlib.suppress(BadInput):
            write_file(path, _seal(question, answer) + b"\n" + answer)
    return json.loads(answer)


def recalled(kind: str, game: Game, rules: Rules, details: object) -> Any:
    """What `remembered` would give without any work, or else None."""
    return json.loads(_stored(*_filed(kind, game, rules, details)) or "null")


def stored_study(game: Game, rules: Rules, players: int, work: Callable[[], object]) -> Any:
    """An arena's `Store`."""
    return remembered("studies", game, rules, players, work)


def _filed(kind: str, game: Game, rules: Rules, details: object) -> tuple[bytes, Path]:
    question = json.dumps([kind, game.name, dict(rules), details, source_hash(game.engine_module)]).encode()
    return question, cache_path(kind) / f"{hashlib.sha256(question).hexdigest()[:32]}.json"


def _stored(question: bytes, path: Path) -> bytes | None:
    # The first line vouches for the rest, so that a damaged or misplaced file is played again.
    with contextlib.suppress(OSError):
        seal, _, answer = path.read_bytes().partition(b"\n")
        if seal == _seal(question, answer):
            return answer
    return None


def _seal(question: bytes, answer: bytes) -> bytes:
    return hashlib.sha256(question + answer).hexdigest().encode()
