"""What a comparison and a sweep have to say, in the words that the terminal and the report share."""

from dataclasses import dataclass

from pnp.report.check_summary import CheckSummary
from pnp.report.differences import differences
from pnp.report.metrics import ENOUGH_GAMES, MAIN, Metric, Series, metrics_of, share_text
from pnp.report.sentences import TOO_FEW, Point, Said, counts_text, extremes, games_played, table_name
from pnp.results.comparison import LETTERS, ComparisonResult, SweepPoint, SweepResult
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.messages import Message, spell
from pnp_engine.core.options import settings
from pnp_engine.core.words import listed
from pnp_engine.judge.verdict import Figures


@dataclass(frozen=True)
class ComparisonSummary:
    result: ComparisonResult

    @property
    def series(self) -> list[Series]:
        """Letters tell apart variants that have the same name."""
        return [
            Series(f"{letter}: {check.variant.name}", check.detail.figures, letter)
            for letter, check in zip(LETTERS, self.result.checks, strict=False)
        ]

    @property
    def checks(self) -> dict[str, CheckSummary]:
        return {one.label: CheckSummary(check) for one, check in zip(self.series, self.result.checks, strict=True)}

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([check.variant.game for check in self.result.checks], self.figures)

    @property
    def figures(self) -> list[Figures]:
        return [one for check in self.result.checks for one in check.detail.figures]

    @property
    def differences(self) -> dict[str, list[Point]]:
        """Each later variant against the first."""
        first, *others = self.series
        return {
            f"{one.label}, against {first.label}": (
                [Point(Message("None: both play exactly alike."))]
                if one.figures == first.figures and self.result.games >= ENOUGH_GAMES
                else differences(self.metrics, one.figures, first.figures, self.result.games)
            )
            for one in others
        }

    @property
    def setting(self) -> str:
        checks = self.result.checks
        same_game = len({check.variant.game.name for check in checks}) == 1
        deals = "on the same deals" if same_game else "though these are different games, with different deals"
        played = games_played(self.result.games, self.figures)
        return (
            f"Compared and judged with {counts_text(checks[0].variant.players)} players. Casual and skilled bots each "
            f"played {played} of each at each count, {deals}."
            + " Notes are free text, and were not simulated." * any(check.variant.notes for check in checks)
            + " The text of a rule or card was not simulated."
            * any(check.variant.text_of(part) for check in checks for part in check.variant.rules.house.parts)
        )


@dataclass(frozen=True)
class SweepSummary:
    result: SweepResult

    @property
    def keys(self) -> list[str]:
        return list(self.result.points[0].values)

    @property
    def subject(self) -> str:
        return listed(self.keys)

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([self.result.variant.game], self.figures)

    @property
    def figures(self) -> list[Figures]:
        return [one for point in self.result.points for one in point.figures]

    @staticmethod
    def label(point: SweepPoint) -> str:
        words = (one if isinstance(one, str) else spell(one).replace(", ", ",") for one in point.values.values())
        return ", ".join(words)

    def rows(self, players: int) -> dict[str, list[Figures]]:
        """Each point's figures at one player count; none if it cannot be dealt."""
        return {self.label(at): [one for one in at.figures if one.players == players] for at in self.result.points}

    @property
    def effects(self) -> list[Said]:
        points = {settings(point.values): point.figures for point in self.result.points if point.figures}
        if not points:
            return [Said("", "None of these can be dealt.")]
        if self.result.games < ENOUGH_GAMES:
            return [Said("", str(TOO_FEW))]
        told = [sentence for metric in MAIN if (sentence := extremes(metric, points))]
        return told or [Said("", "There are no two points to compare.")]

    @property
    def troubles(self) -> list[str]:
        """The points that cannot be dealt or do not always end."""
        sentences = []
        for point in self.result.points:
            if point.problems:
                counts, reason = counts_text(list(point.problems)), next(iter(point.problems.values()))
                sentences.append(f"{settings(point.values)} cannot be dealt to {counts} players. {reason}")
            if endless := [one for one in point.figures if one.ends[UNFINISHED].value]:
                worst = max(endless, key=lambda one: one.ends[UNFINISHED].value)
                share = share_text(worst.ends[UNFINISHED].value)
                sentences.append(f"At {settings(point.values)}, {share} of games with {table_name(worst)} never end.")
        return sentences

    @property
    def setting(self) -> str:
        played = games_played(self.result.games, self.figures)
        return (
            f"Casual and skilled bots each played {played} at each point and player count, "
            "on the same deals. A sweep gives no verdict, so check the point that you pick."
        )
