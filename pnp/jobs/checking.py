"""A variant's verdict, from the cache or from self-play, and the gate that printing passes through."""

import contextlib
import hashlib
import json

from pnp._notices import notify
from pnp._plain import (
    AnyPath,
    Number,
)
from pnp.jobs.arguments import AnyVariant, Progress, as_seed, as_variant, check_progress, whole_number
from pnp.jobs.files import Written, report_target, write_file
from pnp.jobs.sources import variant_files
from pnp.results.check import CheckResult
from pnp.variant.model import Variant
from pnp_engine.core.cache import cache_path, can_write, source_hash
from pnp_engine.core.errors import BadInput, Unmet
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED, Verdict

MAX_CHECK_GAMES = 10**6


class Check(CheckResult):
    """Its `variant`, `verdict`, `findings`, `as_json` and `write_report` are public."""

    def write_report(self, path: AnyPath) -> Written:
        from pnp.report.page import check_page

        return write_file(report_target(path, variant_files(self.variant)), check_page(self.variant, self).encode())


class CheckFailed(Unmet):
    """A variant that fails its check is not printed."""

    def __init__(self, check: Check) -> None:
        self.check = check
        super().__init__(
            Message("This variant fails its check, so nothing was printed."),
            *(
                Message("  - {reason}", reason=told).at(key=told.key)
                for told in map(check.told, check.headlines("fail"))
            ),
            Message("For the details, run: {command}", command=check.command),
            Message("To print it anyway, add --no-check."),
        )
        # These lines tell of one failure, so a program that reads `args[0]` gets them all.
        self.args = (str(self),)


def check(
    variant: AnyVariant, *, games: Number = DEFAULT_GAMES, seed: Number = DEFAULT_SEED, progress: Progress | None = None
) -> Check:
    """Judge a variant against its standard game, at each of its player counts."""
    variant, (games, seed) = as_variant(variant), trial_arguments(games, seed, progress)
    question = json.dumps(
        [variant.game.name, dict(variant.rules), variant.players, seed, games, source_hash(variant.game.engine_module)]
    ).encode()
    path = cache_path("verdicts") / f"{hashlib.sha256(question).hexdigest()[:32]}.json"
    # The first line vouches for the rest, so that a damaged or misplaced file is played again.
    with contextlib.suppress(OSError):
        seal, _, answer = path.read_bytes().partition(b"\n")
        if seal == _seal(question, answer):
            return Check(variant, Verdict.from_json(json.loads(answer)))
    from pnp_engine.judge import checks
    from pnp_engine.judge.selfplay import Arena

    with Arena() as arena:
        verdict = checks.check(arena, variant.game, variant.rules, variant.players, seed, games, progress)
    answer = json.dumps(verdict.as_json()).encode()
    if can_write(path.parent):
        with contextlib.suppress(BadInput):
            write_file(path, _seal(question, answer) + b"\n" + answer)
    # Read back like a cached one, so that the first run and all later ones agree to the byte.
    return Check(variant, Verdict.from_json(json.loads(answer)))


def trial_arguments(games: Number, seed: Number, progress: object) -> tuple[int, int]:
    """What all jobs that judge take: the number of games, and the seed."""
    check_progress(progress)
    return whole_number("games", games, 1, MAX_CHECK_GAMES, DEFAULT_GAMES), as_seed(seed)


def _seal(question: bytes, answer: bytes) -> bytes:
    return hashlib.sha256(question + answer).hexdigest().encode()


def gate(variant: Variant, progress: Progress | None) -> Check:
    """The check that lets a variant be printed."""
    result = check(variant, progress=progress)
    if result.verdict == "fail":
        raise CheckFailed(result)
    for found in result.headlines("warn"):
        told = result.told(found)
        notify(Message("The check warns: {finding}", finding=told).at(key=told.key))
    return result
