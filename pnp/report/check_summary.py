"""What a check has to say, in the words that the terminal and the report share."""

from dataclasses import dataclass
from typing import NamedTuple

from pnp._commands import Command
from pnp.report.metrics import ENOUGH_GAMES, MINUTES, PLAYER_KINDS, Metric, Series, metrics_of
from pnp.report.sentences import NOT_FUN, Said, differences, games_played, tables_name
from pnp.results.check import CheckResult, WordedFinding
from pnp.results.wording import likely_cause
from pnp_engine.core.words import counted, listed
from pnp_engine.judge.verdict import DEFAULT_GAMES, JUDGES, Level

LABELS: dict[Level, str] = {"pass": "Pass", "unsure": "Unsure", "warn": "Warning", "fail": "Fail"}


class Topic(NamedTuple):
    subject: str
    question: str
    # What an alarm means.
    fault: str


CHECKS = {
    "ends": Topic("endless games", "Does every game end?", "Games do not always end."),
    "seat-balance": Topic("fair seats", "Is it fair to every seat?", "One seat wins too often."),
    "ties": Topic("ties", "Is there usually one winner?", "Too many games are tied."),
    "length": Topic("length", "Is it about as long as the standard game?", "The length is far from the usual."),
    "skill": Topic("skill", "Does good play pay off?", "Luck decides more than it should."),
    "one-note": Topic("simple plans", "Does it take more than one simple plan to win?", "One simple plan wins."),
    "loop": Topic("stalling", "Does it end even if players stall?", "Players can stall for ever."),
    "dead-rule": Topic("rules without effect", "Does each changed rule matter?", "A changed rule hardly matters."),
    "assumptions": Topic("assumptions", "Does the verdict hold if our assumptions are off?", "Real games may differ."),
}


class Alarm(NamedTuple):
    """One kind of finding, told once for all the tables where it showed."""

    level: Level
    fault: str
    evidence: str
    # The likely cause, and where else it showed.
    background: str
    commands: list[Command]

    def __str__(self) -> str:
        return f"{self.fault} {self.evidence} {self.background}".strip()


@dataclass(frozen=True)
class CheckSummary:
    check: CheckResult

    @property
    def too_few(self) -> bool:
        games = self.check.detail.games
        return games < ENOUGH_GAMES or (games < DEFAULT_GAMES and bool(self._open))

    @property
    def level(self) -> Level:
        """The verdict, except that a pass on too few games is none."""
        return "unsure" if self.check.verdict == "pass" and self.too_few else self.check.verdict

    @property
    def label(self) -> str:
        return LABELS[self.level]

    @property
    def headline(self) -> str:
        if self.level == "fail":
            return "This game does not work as it stands."
        if self.level == "unsure":
            return "No fault showed, but these were too few games to be sure."
        if self.level == "pass":
            return "It works, as far as the bots can tell." if self._open else "It works: the bots found nothing wrong."
        things = "is one thing" if len(self.alarms) == 1 else f"are {len(self.alarms)} things"
        if self.too_few:
            return f"There {things} to know, and these were too few games to be sure of the rest."
        return f"It can be played, but there {things} to know first."

    @property
    def alarms(self) -> list[Alarm]:
        return [
            Alarm(at.verdict, self._fault(at), self._evidence(at), self._background(at), self.check.commands(at))
            for at in self.check.headlines("fail", "warn")
        ]

    def _fault(self, found: WordedFinding) -> str:
        if found.check == "seat-balance" and self.check.variant.rules["teams.count"]:
            return "One team wins too often."
        return CHECKS[found.check].fault

    @property
    def _open(self) -> list[WordedFinding]:
        return [found for found in self.check.headlines("fail", "warn", "unsure") if found.verdict == "unsure"]

    @property
    def doubts(self) -> list[str]:
        """The checks that stayed unsure."""
        if self.too_few and self._open:
            return [f"Still open: {listed(dict.fromkeys(CHECKS[found.check].subject for found in self._open))}."]
        return [f"Too close to call. {self._evidence(at)} {self._background(at)}".strip() for at in self._open]

    def kind_of_player(self, found: WordedFinding) -> str | None:
        """For the checks that casual and skilled players each sit for."""
        bots = {other.bot for other in self._family(found)}
        return PLAYER_KINDS[found.bot] if bots == set(JUDGES) and found.check != "dead-rule" else None

    def _evidence(self, found: WordedFinding) -> str:
        kind, text = self.kind_of_player(found), found.message
        if kind and any(other.players == found.players and other.message != text for other in self._family(found)):
            return f"Among {kind} players, {text[0].lower()}{text[1:]}"
        return text

    def _background(self, found: WordedFinding) -> str:
        text = str(likely_cause(found, self.check.variant.rules) or "")
        kind, family = self.kind_of_player(found), self._family(found)
        alike = [other for other in family if (other.alarm if found.alarm else other.verdict == "unsure")]
        bots = {other.bot for other in alike}
        if len({(other.players, kind and other.bot) for other in alike}) > 1 and found.check != "dead-rule":
            where = tables_name(((other.players, other.bot) for other in alike), bool(kind))
            both = kind and len(bots) > 1 and "casual" not in where
            text += f" It shows with {where}{', casual and skilled alike' if both else ''}."
        others = [other for other in family if other.bot not in bots]
        if kind and others and all(other.verdict == "pass" for other in others):
            text += f" {PLAYER_KINDS[others[0].bot].title()} players do not run into this."
        return text.strip()

    def _family(self, found: WordedFinding) -> list[WordedFinding]:
        return [other for other in self.check.findings if other.check == found.check]

    @property
    def is_standard(self) -> bool:
        return not self.check.variant.changes and self.check.detail.figures == self.check.detail.standard

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([self.check.variant.game], self.check.detail.figures)

    @property
    def series(self) -> list[Series]:
        detail = self.check.detail
        return [Series("this game", detail.figures), Series("standard", detail.standard)][
            : 1 if self.is_standard else 2
        ]

    @property
    def differences(self) -> list[Said]:
        detail = self.check.detail
        return differences(self.metrics, detail.figures, detail.standard, detail.games)

    @property
    def facts(self) -> list[str]:
        """How long a game takes and how it ends, over all tables."""
        if self.check.detail.games < ENOUGH_GAMES:
            return []
        figures = self.check.detail.figures
        facts, ways = [], []
        if minutes := [MINUTES.spoken(one) for one in sorted(filter(MINUTES.comparable, figures), key=MINUTES.read)]:
            length = _span(minutes[0], minutes[-1])
            whole = "match" if figures[0].is_match else "game"
            facts.append(f"A {whole} takes an estimated {length} minute{'s' * (length != '1')}.")
        if figures[0].is_match:
            games = sorted(round(one.measures["match_games"].value, 1) for one in figures)
            span = _span(f"{games[0]:g}", f"{games[-1]:g}")
            facts.append(f"It has {span} game{'s' * (span != '1')}.")
        for end, words in self.check.variant.game.endings(self.check.variant.rules).items():
            shares = sorted(one.ends[end].value for one in figures)
            low, high = (f"{share:.0%}" for share in (shares[0], shares[-1]))
            ways.append(f"when {words} ({_span(low, high)} of games)")
        subject = "A game" if figures[0].is_match else "It"
        return [*facts, f"{subject} ends {listed(ways, 'or')}."]

    @property
    def good_to_know(self) -> list[str]:
        return [*self.facts, *map(str, self.check.advice), NOT_FUN]

    @property
    def certainty(self) -> list[str]:
        variant, detail = self.check.variant, self.check.detail
        margin = max((seat.high - seat.low) / 2 for one in detail.figures for seat in one.wins_by_seat)
        each = "at each player count" if len(variant.players) > 1 else f"with {variant.players[0]} players"
        played = games_played(detail.games, detail.figures)
        sentences = [
            f"Casual and skilled bots each played {played} {each}, and more for close calls. "
            f"Shares of wins are good to about {counted(max(1, round(100 * margin)), 'point')} in 100.",
            *self.doubts,
        ]
        what_ifs = variant.game.what_ifs(variant.rules)
        if what_ifs and not self.too_few and not any(at.alarm for at in detail.findings if at.check == "assumptions"):
            sentences.append(f"The verdict is the same with {listed(what_ifs, 'or')}.")
        if variant.notes:
            sentences.append("The notes are free text, and were not simulated.")
        if texts := [part.key for part in variant.rules.house.parts if variant.text_of(part)]:
            sentences.append(f"The text of {listed(texts)} is free text, and was not simulated.")
        return sentences

    @property
    def advice(self) -> str:
        """What to do next, short of the commands for it."""
        if self.level == "fail":
            causes = dict.fromkeys(found.cause for found in self.check.headlines("fail") if found.cause)
            return f"Undo or soften {listed(causes) if causes else 'a change'}, and check again."
        if self.too_few:
            return f"Check again with at least {DEFAULT_GAMES:,} games, which is the default."
        return "Print it and play it." if self.level == "pass" else "If you can live with that, print it and play it."


def _span(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"
