"""A variant with its verdict."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pnp._commands import Command, Word, variant_words
from pnp.results.wording import finding_sentence, likely_cause, remedy_sentence, sentence
from pnp.variant.model import Variant
from pnp_engine.core.match import is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Value
from pnp_engine.judge.verdict import LEVELS, Finding, Level, Remedy, Verdict

_FINDING_FIELDS = ("check", "players", "bot", "verdict", "value", "interval", "standard", "message", "games", "cause")


@dataclass(frozen=True, kw_only=True)
class WordedFinding(Finding):
    """A finding with its sentence, which takes the words of its game. The fields of its JSON are public."""

    sentence: Message = field(repr=False)
    # The sentence in English.
    message: str


@dataclass(frozen=True)
class CheckResult:
    variant: Variant
    detail: Verdict

    @property
    def verdict(self) -> Level:
        return self.detail.verdict

    @cached_property
    def remedy(self) -> Remedy | None:
        """Tested changes that end the alarm. Only a job can look for them."""
        return None

    @property
    def remedy_sentence(self) -> Message | None:
        return remedy_sentence(self.remedy) if self.remedy else None

    @property
    def remedy_sets(self) -> list[str]:
        """As `--set` takes them."""
        return _assignments(self.remedy.changes) if self.remedy else []

    @cached_property
    def findings(self) -> tuple[WordedFinding, ...]:
        def worded(found: Finding) -> WordedFinding:
            words = finding_sentence(found, self.variant.game, self.variant.rules)
            return WordedFinding(**vars(found), sentence=words, message=str(words))

        return tuple(map(worded, self.detail.findings))

    @property
    def part_lines(self) -> list[WordedFinding]:
        """One for each rule and card that is played: at the table where it is worst, or else at the middle one."""
        counts = self.variant.players

        def rank(found: Finding) -> tuple[bool, int, int]:
            middle = abs(counts.index(found.players) - len(counts) // 2)
            # A rule that forbids never comes up, so its line says how often it makes a difference.
            return found.check != "worth", -LEVELS.index(found.verdict) * found.alarm, middle

        ranked = sorted(self.findings, key=rank)
        lines = (next((one for one in ranked if one.key == part.key), None) for part in self.variant.rules.house.parts)
        return [line for line in lines if line]

    @property
    def advice(self) -> list[Message]:
        """On the standard game's own quirks."""
        # The advice is to play a match.
        quirks = () if is_match(self.variant.rules) else self.detail.quirks
        return [sentence(quirk, self.variant.game, self.variant.rules) for quirk in quirks]

    def headlines(self, *levels: Level) -> list[WordedFinding]:
        """The worst finding of each kind at these levels, worst kind first."""
        worst: dict[tuple[str, str | None], WordedFinding] = {}
        for found in sorted(self.findings, key=lambda found: (-LEVELS.index(found.verdict), found.bot != "expert")):
            if found.verdict in levels:
                worst.setdefault((found.check, found.key), found)
        return list(worst.values())

    def told(self, found: WordedFinding) -> Message:
        """A finding's sentence, with its likely cause."""
        return found.sentence + likely_cause(found, self.variant.rules)

    @property
    def command(self) -> Command:
        """The command that checks these rules. It needs no variant file."""
        counts = ",".join(map(str, self.variant.players))
        aim = ["--set", f"aim.minutes={self.variant.aim_minutes:g}"] if self.variant.aim_minutes else []
        return Command("check", *rules_words(self.variant), *aim, "--players", counts)

    def commands(self, found: Finding) -> list[Command]:
        """The commands that record and replay a game that shows an alarm. They need no variant file."""
        if not (example := found.example):
            return []
        words = ["simulate", *rules_words(self.variant)]
        words += ["--bots", ",".join(example.bots), *["--rotate"] * example.rotate, "--seed", str(self.detail.seed)]
        words += ["--games", str(example.number + 1), "--record", "games.jsonl"]
        return [Command(*words), Command("replay", "games.jsonl", "--game", example.number + 1)]

    def as_json(self) -> dict[str, Any]:
        findings = [
            {
                **{name: getattr(found, name) for name in _FINDING_FIELDS},
                "commands": list(map(str, self.commands(found))),
            }
            for found in self.findings
        ]
        whole = {
            "variant": self.variant.name,
            "verdict": self.verdict,
            "remedy": self.remedy.changes if self.remedy else None,
            "changes": self.variant.changes,
            "findings": findings,
            "players": self.variant.players,
            "games": self.detail.games,
            "seed": self.detail.seed,
            "advice": list(map(str, self.advice)),
            "notes_not_simulated": self.variant.has_free_text,
        }
        return dict(json.loads(json.dumps(whole)))


def rules_words(variant: Variant) -> list[Word]:
    """Its rules as arguments that need no file."""
    # A rule or a card without steps is refused unless it has its text.
    texts = {f"{part.key}.text": variant.text_of(part) for part in variant.rules.house.parts if not part.steps}
    return variant_words(variant.game.name, _assignments(variant.changes | texts))


def _assignments(changes: Mapping[str, Value]) -> list[str]:
    steps = {
        key: ",".join(map(str, do)) for key, do in changes.items() if key.endswith(".do") and isinstance(do, tuple)
    }
    return [f"{key}={_bare(value)}" for key, value in {**changes, **steps}.items() if value != ""]


def _bare(value: Value) -> str:
    """Without quotes or spaces where it can be, since every shell treats those differently."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
