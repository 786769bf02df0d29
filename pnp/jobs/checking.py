"""A variant's verdict, from the cache or from self-play, and the gate that printing passes through."""

import contextlib
import hashlib
import json
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from pnp._notices import notify
from pnp.jobs.files import Written, report_target, write_file
from pnp.variant.model import Variant
from pnp_engine.cache import cache_path, can_write, source_hash
from pnp_engine.errors import BadInput, Unmet
from pnp_engine.options import Value, spell
from pnp_engine.verdict import DEFAULT_GAMES, DEFAULT_SEED, LEVELS, Finding, Level, Verdict

# Called with the steps done and the steps in all.
Progress: TypeAlias = Callable[[int, int], None]

MAX_SEED = 2**63 - 1
MAX_CHECK_GAMES = 10**6
_FINDING_FIELDS = ("check", "players", "bot", "verdict", "value", "interval", "standard", "message", "games", "cause")


@dataclass(frozen=True)
class Check:
    """Its `variant`, `verdict`, `findings`, `as_json` and `write_report` are public."""

    variant: Variant
    detail: Verdict

    @property
    def verdict(self) -> Level:
        return self.detail.verdict

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.detail.findings

    def headlines(self, *levels: Level) -> list[Finding]:
        """The worst finding of each kind at these levels, worst kind first."""
        worst: dict[tuple[str, str | None], Finding] = {}
        for found in sorted(self.findings, key=lambda found: (-LEVELS.index(found.verdict), found.bot != "expert")):
            if found.verdict in levels:
                worst.setdefault((found.check, found.cause if found.check == "dead-rule" else None), found)
        return list(worst.values())

    def told(self, found: Finding) -> str:
        """A finding's sentence, with its likely cause."""
        if not found.cause or found.check == "dead-rule":
            return found.message
        return f"{found.message} Likely cause: {found.cause} = {spell(self.variant.rules[found.cause])}."

    def commands(self, found: Finding) -> list[str]:
        """The commands that record and replay a game that shows an alarm. They need no variant file."""
        if not (example := found.example):
            return []
        words = ["pnp", "simulate", *_as_typed(self.variant)]
        words += ["--bots", ",".join(example.bots), *["--rotate"] * example.rotate, "--seed", str(self.detail.seed)]
        words += ["--games", str(example.number + 1), "--record", "games.jsonl"]
        return [shlex.join(words), f"pnp replay games.jsonl --game {example.number + 1}"]

    def as_json(self) -> dict[str, Any]:
        findings = [
            {**{field: getattr(found, field) for field in _FINDING_FIELDS}, "commands": self.commands(found)}
            for found in self.findings
        ]
        whole = {
            "variant": self.variant.name,
            "verdict": self.verdict,
            "changes": self.variant.changes,
            "findings": findings,
            "players": self.variant.players,
            "games": self.detail.games,
            "seed": self.detail.seed,
            "advice": self.detail.quirks,
            "notes_not_simulated": bool(self.variant.notes),
        }
        return dict(json.loads(json.dumps(whole)))

    def write_report(self, path: str | Path) -> Written:
        from pnp.report.page import check_page

        return write_file(report_target(path), check_page(self.variant, self).encode())


def _as_typed(variant: Variant) -> list[str]:
    """Its rules as arguments that need no file."""
    sets = (f"{key}={_bare(value)}" for key, value in variant.changes.items())
    return [variant.game.name, *(word for one in sets for word in ("--set", one))]


def _bare(value: Value) -> str:
    """Without quotes or spaces where it can be, since every shell treats those differently."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


class CheckFailed(Unmet):
    """A variant that fails its check is not printed."""

    def __init__(self, check: Check) -> None:
        self.check = check
        counts = ",".join(map(str, check.variant.players))
        reasons = "".join(f"\n  - {check.told(found)}" for found in check.headlines("fail"))
        super().__init__(
            f"This variant fails its check, so nothing was printed.{reasons}\n"
            f"For the details, run: {shlex.join(['pnp', 'check', *_as_typed(check.variant), '--players', counts])}\n"
            "To print it anyway, add --no-check."
        )


def whole_number(name: str, value: int, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise BadInput(f"{name} must be a whole number from {low:,} to {high:,}, not {value!r}.")
    return value


def check(
    variant: Variant, *, games: int = DEFAULT_GAMES, seed: int = DEFAULT_SEED, progress: Progress | None = None
) -> Check:
    """Judge a variant against its standard game, at each of its player counts."""
    whole_number("games", games, 1, MAX_CHECK_GAMES)
    whole_number("seed", seed, 0, MAX_SEED)
    question = json.dumps(
        [variant.game.name, dict(variant.rules), variant.players, seed, games, source_hash(variant.game.engine_module)]
    ).encode()
    path = cache_path("verdicts") / f"{hashlib.sha256(question).hexdigest()[:32]}.json"
    # The first line vouches for the rest, so that a damaged or misplaced file is played again.
    with contextlib.suppress(OSError):
        seal, _, answer = path.read_bytes().partition(b"\n")
        if seal == _seal(question, answer):
            return Check(variant, Verdict.from_json(json.loads(answer)))
    from pnp_engine import checks
    from pnp_engine.selfplay import Arena

    with Arena() as arena:
        verdict = checks.check(arena, variant.game, variant.rules, variant.players, seed, games, progress)
    answer = json.dumps(verdict.as_json()).encode()
    if can_write(path.parent):
        with contextlib.suppress(BadInput):
            write_file(path, _seal(question, answer) + b"\n" + answer)
    # Read back like a cached one, so that the first run and all later ones agree to the byte.
    return Check(variant, Verdict.from_json(json.loads(answer)))


def _seal(question: bytes, answer: bytes) -> bytes:
    return hashlib.sha256(question + answer).hexdigest().encode()


def gate(variant: Variant, progress: Progress | None) -> Check:
    """The check that lets a variant be printed."""
    result = check(variant, progress=progress)
    if result.verdict == "fail":
        raise CheckFailed(result)
    for found in result.headlines("warn"):
        notify(f"The check warns: {result.told(found)}")
    return result
