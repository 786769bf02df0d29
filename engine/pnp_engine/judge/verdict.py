"""What a check finds, as plain values that can be cached and shown without the engine. They hold no sentence."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeAlias

from pnp_engine.core.options import Value
from pnp_engine.judge.stats import Estimate

Level: TypeAlias = Literal["pass", "unsure", "warn", "fail"]
# What a check can observe. Each has its sentence in `pnp.results.wording`.
What: TypeAlias = Literal[
    "all-end",
    "endless",
    "cannot-stall",
    "can-stall",
    "best-seat",
    "worst-seat",
    "skilled-wins",
    "bots-lost",
    "plan-wins",
    "plan-and-skill",
    "hallmarks",
    "goal-given-up",
    "contact",
    "knock-outs",
    "ties",
    "length",
    "length-aimed",
    "length-unknown",
    "rule-needed",
    "rule-matters",
    "rule-untested",
    "rule-idle",
    "part-comes-up",
    "part-worth",
    "holds-if",
    "differs-if",
    "first-seat-ahead",
]

LEVELS: tuple[Level, ...] = ("pass", "unsure", "warn", "fail")
DEFAULT_GAMES, DEFAULT_SEED = 4000, 1
# The two bots that must agree before a variant fails, short of an outer limit.
JUDGES = ("casual", "expert")


@dataclass(frozen=True)
class Example:
    """A game that shows a finding, under the verdict's seed."""

    bots: tuple[str, ...]
    rotate: bool
    number: int


@dataclass(frozen=True)
class Observation:
    what: What
    # Numbers and keys, in forms that JSON gives back unchanged. None where there is nothing to compare with.
    figures: dict[str, Any] = field(hash=False)


@dataclass(frozen=True, kw_only=True)
class Finding(Observation):
    """What one check observed at one table, and its verdict on that."""

    check: str
    players: int
    bot: str
    verdict: Level
    value: float
    interval: tuple[float, float]
    standard: float | None
    games: int
    # The option, rule.NAME or card.NAME that was examined, if the check is about one.
    key: str | None = None
    # The one that most likely lies behind an alarm.
    cause: str | None = None
    example: Example | None = None

    @property
    def alarm(self) -> bool:
        return self.verdict in ("warn", "fail")


def worst_level(findings: Iterable[Finding]) -> Level:
    """What is unsure is left aside."""
    return max(("pass", *(found.verdict for found in findings if found.alarm)), key=LEVELS.index)


@dataclass(frozen=True)
class Figures:
    """How a game plays with one bot in every seat. Reported, never judged."""

    players: int
    # Those who win or lose together count once.
    sides: int
    bot: str
    wins_by_seat: tuple[Estimate, ...]
    ends: dict[str, Estimate]
    # turns, minutes, ties, clashes, spread, lead_changes, comebacks, seat_edge and skill.
    # A match also has match_games. Its minutes, ties and wins are those of the whole match.
    measures: dict[str, Estimate]

    @property
    def chance(self) -> float:
        """The share of wins that luck alone gives."""
        return 1 / self.sides

    @property
    def in_teams(self) -> bool:
        return self.sides < self.players

    @property
    def is_match(self) -> bool:
        return "match_games" in self.measures

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Figures":
        ends, measures = ({key: Estimate(*at) for key, at in data[part].items()} for part in ("ends", "measures"))
        wins = tuple(Estimate(*at) for at in data["wins_by_seat"])
        return cls(data["players"], data["sides"], data["bot"], wins, ends, measures)


@dataclass(frozen=True)
class Remedy:
    # Keys and values, as `--set` takes them.
    changes: dict[str, Value]
    # The check's, with these changes.
    verdict: Level

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Remedy":
        changes = {key: tuple(value) if isinstance(value, list) else value for key, value in data["changes"].items()}
        return cls(changes, data["verdict"])


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]
    # The variant's figures, and in the same order the standard game's.
    figures: tuple[Figures, ...]
    standard: tuple[Figures, ...]
    # The standard game's own quirks.
    quirks: tuple[Observation, ...]
    seed: int
    games: int

    @property
    def verdict(self) -> Level:
        return worst_level(self.findings)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Verdict":
        def finding(fields: dict[str, Any]) -> Finding:
            shown = fields["example"]
            example = shown and Example(tuple(shown["bots"]), shown["rotate"], shown["number"])
            return Finding(**{**fields, "interval": tuple(fields["interval"]), "example": example})

        figures, standard = (tuple(map(Figures.from_json, data[part])) for part in ("figures", "standard"))
        findings = tuple(map(finding, data["findings"]))
        quirks = tuple(Observation(**fields) for fields in data["quirks"])
        return cls(findings, figures, standard, quirks, data["seed"], data["games"])
