"""What a check has to say, in the words that the terminal and the report share."""

from dataclasses import dataclass
from typing import NamedTuple

from pnp.jobs.checking import Check
from pnp.report.metrics import ENOUGH_GAMES, MINUTES, PLAYER_KINDS, Metric, Side, metrics_of
from pnp.report.sentences import counted, differences, listed, tables_name
from pnp.variant.model import player_range
from pnp_engine.verdict import DEFAULT_GAMES, JUDGES, Finding, Level

LABELS: dict[Level, str] = {"pass": "Pass", "unsure": "Unsure", "warn": "Warning", "fail": "Fail"}
# Each check's subject, and the question that it asks.
CHECKS = {
    "ends": ("endless games", "Does every game end?"),
    "seat-balance": ("fair seats", "Is it fair to every seat?"),
    "ties": ("ties", "Is there usually one winner?"),
    "length": ("length", "Is it about as long as the standard game?"),
    "skill": ("skill", "Does good play pay off?"),
    "one-note": ("simple plans", "Does it take more than one simple plan to win?"),
    "loop": ("stalling", "Does it end even if players stall?"),
    "dead-rule": ("rules without effect", "Does each changed rule matter?"),
    "assumptions": ("assumptions", "Does the verdict hold if our assumptions are off?"),
}


class Point(NamedTuple):
    """One kind of finding, told once for all the tables where it showed."""

    level: Level
    text: str
    commands: list[str]


@dataclass(frozen=True)
class Story:
    check: Check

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
    def alarms(self) -> list[Point]:
        return [self._point(found) for found in self.check.headlines("fail", "warn")]

    @property
    def _open(self) -> list[Finding]:
        return [found for found in self.check.headlines("fail", "warn", "unsure") if found.verdict == "unsure"]

    @property
    def doubts(self) -> list[str]:
        """The checks that stayed unsure."""
        if self.too_few and self._open:
            return [f"Still open: {listed(dict.fromkeys(CHECKS[found.check][0] for found in self._open))}."]
        return [f"Too close to call. {self._point(found).text}" for found in self._open]

    def kind_of_player(self, found: Finding) -> str | None:
        """For the checks that casual and skilled players each sit for."""
        bots = {other.bot for other in self.check.findings if other.check == found.check}
        return PLAYER_KINDS[found.bot] if bots == set(JUDGES) and found.check != "dead-rule" else None

    def _point(self, found: Finding) -> Point:
        kind, text = self.kind_of_player(found), self.check.told(found)
        family = [other for other in self.check.findings if other.check == found.check]
        if found.check == "dead-rule":
            return Point(found.verdict, text, self.check.commands(found))
        if kind and any(other.players == found.players and other.message != found.message for other in family):
            text = f"Among {kind} players, {text[0].lower()}{text[1:]}"
        alike = [other for other in family if (other.alarm if found.alarm else other.verdict == "unsure")]
        bots = {other.bot for other in alike}
        if len({(other.players, kind and other.bot) for other in alike}) > 1:
            where = tables_name(((other.players, other.bot) for other in alike), bool(kind))
            both = kind and len(bots) > 1 and "casual" not in where
            text += f" It shows with {where}{', casual or skilled' if both else ''}."
        others = [other for other in family if other.bot not in bots]
        if kind and others and all(other.verdict == "pass" for other in others):
            text += f" {PLAYER_KINDS[others[0].bot].title()} players do not run into this."
        return Point(found.verdict, text, self.check.commands(found))

    @property
    def is_standard(self) -> bool:
        return not self.check.variant.changes and self.check.detail.figures == self.check.detail.standard

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([self.check.variant.game])

    @property
    def sides(self) -> list[Side]:
        detail = self.check.detail
        return [Side("this game", detail.figures), Side("standard", detail.standard)][: 1 if self.is_standard else 2]

    @property
    def differences(self) -> list[str]:
        detail = self.check.detail
        if self.is_standard:
            return ["None: these are the standard rules."]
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
            facts.append(f"A game takes an estimated {length} minute{'s' * (length != '1')}.")
        for end, words in self.check.variant.game.ends.items():
            shares = sorted(one.ends[end].value for one in figures)
            low, high = (f"{share:.0%}" for share in (shares[0], shares[-1]))
            ways.append(f"{words} ({_span(low, high)} of games)")
        return [*facts, f"It ends when {listed(ways, 'or when')}."]

    @property
    def certainty(self) -> list[str]:
        variant, detail = self.check.variant, self.check.detail
        margin = max((seat.high - seat.low) / 2 for one in detail.figures for seat in one.wins_by_seat)
        each = "at each player count" if len(variant.players) > 1 else f"with {player_range(variant.players)} players"
        sentences = [
            f"Casual and skilled bots each played {counted(detail.games, 'game')} {each}, and more for close calls. "
            f"Shares of wins are good to about {counted(max(1, round(100 * margin)), 'point')} in 100.",
            *self.doubts,
        ]
        what_ifs = variant.game.what_ifs(variant.rules)
        if what_ifs and not self.too_few and not any(at.alarm for at in detail.findings if at.check == "assumptions"):
            sentences.append(f"The verdict is the same with {listed(what_ifs, 'or')}.")
        if variant.notes:
            sentences.append("The notes are free text, and were not simulated.")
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
