"""What a comparison and a sweep have to say, in the words that the terminal and the report share."""

from dataclasses import dataclass

from pnp.report.metrics import ENOUGH_GAMES, MAIN, Metric, Side, metrics_of, share_text
from pnp.report.results import LETTERS, Comparison, Sweep, SweepPoint
from pnp.report.sentences import TOO_FEW, Said, counts_text, differences, extremes, table_name
from pnp.report.story import Story
from pnp_engine.game import UNFINISHED
from pnp_engine.options import settings, spell
from pnp_engine.verdict import Figures
from pnp_engine.words import counted, listed


@dataclass(frozen=True)
class ComparisonAccount:
    result: Comparison

    @property
    def sides(self) -> list[Side]:
        """Letters tell apart variants that have the same name."""
        return [
            Side(f"{letter}: {check.variant.name}", check.detail.figures, letter)
            for letter, check in zip(LETTERS, self.result.checks, strict=False)
        ]

    @property
    def stories(self) -> dict[str, Story]:
        return {side.label: Story(check) for side, check in zip(self.sides, self.result.checks, strict=True)}

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([check.variant.game for check in self.result.checks])

    @property
    def differences(self) -> dict[str, list[Said]]:
        """Each later variant against the first."""
        first, *others = self.sides
        return {
            f"{side.label}, against {first.label}": (
                [Said("None:", " both play exactly alike.")]
                if side.figures == first.figures and self.result.games >= ENOUGH_GAMES
                else differences(self.metrics, side.figures, first.figures, self.result.games)
            )
            for side in others
        }

    @property
    def setting(self) -> str:
        checks = self.result.checks
        same_game = len({check.variant.game.name for check in checks}) == 1
        deals = "on the same deals" if same_game else "though these are different games, with different deals"
        return (
            f"Compared and judged with {counts_text(checks[0].variant.players)} players. Casual and skilled bots each "
            f"played {counted(self.result.games, 'game')} of each at each count, {deals}."
            + " Notes are free text, and were not simulated."
            * any(check.variant.notes for check in checks)
        )


@dataclass(frozen=True)
class SweepAccount:
    result: Sweep

    @property
    def keys(self) -> list[str]:
        return list(self.result.points[0].values)

    @property
    def subject(self) -> str:
        return listed(self.keys)

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([self.result.variant.game])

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
            return [Said("", TOO_FEW)]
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
        return (
            f"Casual and skilled bots each played {counted(self.result.games, 'game')} at each point and player count, "
            "on the same deals. A sweep gives no verdict, so check the point that you pick."
        )
