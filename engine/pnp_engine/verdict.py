"""What a check finds, as plain values that can be cached and shown without the engine."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, TypeAlias

from pnp_engine.stats import Estimate

Level: TypeAlias = Literal["pass", "unsure", "warn", "fail"]

LEVELS: tuple[Level, ...] = ("pass", "unsure", "warn", "fail")
DEFAULT_GAMES, DEFAULT_SEED = 4000, 1
# The two bots that must agree before a variant fails.
JUDGES = ("casual", "expert")


@dataclass(frozen=True)
class Example:
    """A game that shows a finding, under the verdict's seed."""

    bots: tuple[str, ...]
    rotate: bool
    number: int


@dataclass(frozen=True)
class Finding:
    check: str
    players: int
    bot: str
    verdict: Level
    value: float
    interval: tuple[float, float]
    standard: float | None
    message: str
    games: int
    # The changed option that most likely lies behind an alarm.
    cause: str | None = None
    example: Example | None = None

    @property
    def alarm(self) -> bool:
        return self.verdict in ("warn", "fail")


@dataclass(frozen=True)
class Figures:
    """How a game plays with one bot in every seat. Reported, never judged."""

    players: int
    bot: str
    wins_by_seat: tuple[Estimate, ...]
    ends: dict[str, Estimate]
    # turns, minutes, ties, clashes, spread, lead_changes, comebacks, seat_edge and skill.
    measures: dict[str, Estimate]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Figures":
        ends, measures = ({key: Estimate(*at) for key, at in data[field].items()} for field in ("ends", "measures"))
        return cls(data["players"], data["bot"], tuple(Estimate(*at) for at in data["wins_by_seat"]), ends, measures)


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]
    # The variant's figures, and in the same order the standard game's.
    figures: tuple[Figures, ...]
    standard: tuple[Figures, ...]
    # The standard game's own quirks, with advice.
    quirks: tuple[str, ...]
    seed: int
    games: int

    @property
    def verdict(self) -> Level:
        return max(("pass", *(found.verdict for found in self.findings if found.alarm)), key=LEVELS.index)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Verdict":
        def finding(fields: dict[str, Any]) -> Finding:
            shown = fields["example"]
            example = shown and Example(tuple(shown["bots"]), shown["rotate"], shown["number"])
            return Finding(**{**fields, "interval": tuple(fields["interval"]), "example": example})

        figures, standard = (tuple(map(Figures.from_json, data[field])) for field in ("figures", "standard"))
        findings = tuple(map(finding, data["findings"]))
        return cls(findings, figures, standard, tuple(data["quirks"]), data["seed"], data["games"])
