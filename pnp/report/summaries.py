"""What a comparison and a sweep have to say, in the words that the terminal and the report share."""

from dataclasses import dataclass

from pnp.report.check_summary import CheckSummary
from pnp.report.differences import differences
from pnp.report.metrics import ENOUGH_GAMES, MAIN, Metric, Series, metrics_of, share_text
from pnp.report.sentences import TOO_FEW, Point, extremes, games_played, players_named, table_name
from pnp.results.comparison import LETTERS, ComparisonResult, SweepPoint, SweepResult
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.messages import Message, spell
from pnp_engine.core.options import settings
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
    def checks(self) -> dict[str | Message, CheckSummary]:
        return {one.label: CheckSummary(check) for one, check in zip(self.series, self.result.checks, strict=True)}

    @property
    def metrics(self) -> list[Metric]:
        return metrics_of([check.variant.game for check in self.result.checks], self.figures)

    @property
    def figures(self) -> list[Figures]:
        return [one for check in self.result.checks for one in check.detail.figures]

    @property
    def differences(self) -> dict[Message, list[Point]]:
        """Each later variant against the first."""
        first, *others = self.series
        return {
            Message("{variant}, against {other}", variant=one.label, other=first.label): (
                [Point(Message("None: both play exactly alike."))]
                if one.figures == first.figures and self.result.games >= ENOUGH_GAMES
                else differences(self.metrics, one.figures, first.figures, self.result.games)
            )
            for one in others
        }

    @property
    def setting(self) -> Message:
        variants = [check.variant for check in self.result.checks]
        played = games_played(self.result.games, self.figures)
        told = Message("Compared and judged with {table}.", table=players_named(variants[0].players))
        if len({variant.game.name for variant in variants}) == 1:
            told += Message(
                "Casual and skilled bots each played {played} of each at each count, on the same deals.", played=played
            )
        else:
            told += Message(
                "Casual and skilled bots each played {played} of each at each count, "
                "though these are different games, with different deals.",
                played=played,
            )
        if any(variant.notes for variant in variants):
            told += Message("The notes are free text, and were not simulated.")
        if any(variant.text_of(part) for variant in variants for part in variant.rules.house.parts):
            told += Message("The text of a rule or card was not simulated.")
        return told


@dataclass(frozen=True)
class SweepSummary:
    result: SweepResult

    @property
    def keys(self) -> list[str]:
        return list(self.result.points[0].values)

    @property
    def subject(self) -> Message:
        return Message("{keys:and}", keys=self.keys)

    @property
    def heading(self) -> Message:
        return Message("Trying {keys:and}", keys=self.keys)

    def table_heading(self, players: int) -> Message:
        # Translators: heads a table with a row for each value of the options in {keys}.
        return Message("{table}, by {keys:and}", table=players_named([players]), keys=self.keys)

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
    def effects(self) -> list[Point]:
        points = {settings(point.values): point.figures for point in self.result.points if point.figures}
        if not points:
            return [Point(Message("None of these can be dealt."))]
        if self.result.games < ENOUGH_GAMES:
            return [Point(TOO_FEW)]
        told = [sentence for metric in MAIN if (sentence := extremes(metric, points))]
        return told or [Point(Message("There are no two points to compare."))]

    @property
    def troubles(self) -> list[Point]:
        """The points that cannot be dealt or do not always end."""
        sentences = []
        for point in self.result.points:
            typed = settings(point.values)
            if point.problems:
                table, reason = players_named(list(point.problems)), next(iter(point.problems.values()))
                sentences.append(
                    Message("{settings} cannot be dealt to {table}.", settings=typed, table=table) + reason
                )
            if endless := [one for one in point.figures if one.ends[UNFINISHED].value]:
                worst = max(endless, key=lambda one: one.ends[UNFINISHED].value)
                at = {"settings": typed, "share": share_text(worst.ends[UNFINISHED].value), "table": table_name(worst)}
                sentences.append(Message("At {settings}, {share} of games with {table} never end.", **at))
        return list(map(Point, sentences))

    @property
    def setting(self) -> Message:
        return Message(
            "Casual and skilled bots each played {played} at each point and player count, "
            "on the same deals. A sweep gives no verdict, so check the point that you pick.",
            played=games_played(self.result.games, self.figures),
        )
