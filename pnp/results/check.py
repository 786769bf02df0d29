"""A variant with its verdict."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pnp._commands import Command, Word, variant_words
from pnp.results.wording import finding_sentence, likely_cause, sentence
from pnp.variant.model import Variant
from pnp_engine.core.match import is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Value
from pnp_engine.judge.verdict import LEVELS, Finding, Level, Verdict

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
    def findings(self) -> tuple[WordedFinding, ...]:
        def worded(found: Finding) -> WordedFinding:
            words = finding_sentence(found, self.variant.game, self.variant.rules)
            return WordedFinding(**vars(found), sentence=words, message=str(words))

        return tuple(map(worded, self.detail.findings))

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
                worst.setdefault((found.check, found.cause if found.check == "dead-rule" else None), found)
        return list(worst.values())

    def told(self, found: WordedFinding) -> Message:
        """A finding's sentence, with its likely cause."""
        return found.sentence + likely_cause(found, self.variant.rules)

    @property
    def command(self) -> Command:
        """The command that checks these rules. It needs no variant file."""
        counts = ",".join(map(str, self.variant.players))
        return Command("check", *rules_words(self.variant), "--players", counts)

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
    steps = {key: ",".join(variant.rules.texts(key)) for key in variant.changes if key.endswith(".do")}
    sets = (f"{key}={_bare(value)}" for key, value in (variant.changes | steps | texts).items() if value != "")
    return variant_words(variant.game.name, sets)


def _bare(value: Value) -> str:
    """Without quotes or spaces where it can be, since every shell treats those differently."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
