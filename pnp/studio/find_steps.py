"""Find's tasks in the worker, and their outcomes as its page takes them. A refusal is an outcome too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from starlette.requests import Request

from pnp.jobs import comparing
from pnp.jobs.drafting.naming import Naming
from pnp.jobs.exploring import Finds, axes, search_for, side_by_side
from pnp.jobs.library import Library
from pnp.jobs.option_labels import option_labels, told_changes, told_value, told_variant
from pnp.report.check_summary import CheckSummary
from pnp.report.plots import series_plots, sweep_plots
from pnp.report.summaries import ComparisonSummary, SweepSummary
from pnp.results.comparison import LETTERS, ComparisonResult
from pnp.studio import web
from pnp.studio.line_chart import line_chart
from pnp.studio.tasks import Task
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput, Unmet
from pnp_engine.core.messages import Message

# By the flag that messages name.
GOAL_LABELS = {
    "--players": Message("Players"),
    "--max-cards": Message("Cards, at most"),
    "--minutes": Message("Minutes, at most"),
    "--poker-decks": Message("Poker decks that you have"),
    # Translators: this and the next label the two ends of a range of numbers.
    "from": Message("From", sense="range"),
    "to": Message("To", sense="range"),
}

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
Refused = BadInput | Unmet


def _or_refusal(task: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result | Refused]:
    """So that it can be told in the form's own words."""

    @wraps(task)
    def run(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result | Refused:
        try:
            return task(*arguments, **keywords)
        except (BadInput, Unmet) as refusal:
            return refusal

    return run


@_or_refusal
def search(task: Task, library: Library, ref: str, goals: Mapping[str, object], quick: bool, language: str) -> Finds:
    if not goals["players"]:
        raise BadInput(Message("Choose at least one number of players.").at(key="players"))
    try:
        return search_for(library.load(ref), goals, quick, language, task.progress)
    except Unmet as unmet:
        # Its own words speak of a file to write.
        figures = unmet.messages[0].figures
        reason = figures["reason"]
        if reason.key == "check":
            plain = Message("Every variant that was tried fails its check. Mend yours in Design, and search again.")
            reason = sum(reason.further, plain.at(key=reason.key))
        raise Unmet(Message("No variant was found for {goals}.", goals=figures["goals"]), reason) from None


@_or_refusal
def compare(task: Task, library: Library, refs: Sequence[str], players: str | None) -> ComparisonResult:
    if not 2 <= len(refs) <= len(LETTERS):
        raise BadInput(Message("Choose from 2 to {count} variants.", count=len(LETTERS)).at(key="with"))
    return comparing.compare([library.load(ref, players=players) for ref in refs], progress=task.progress)


@_or_refusal
def sweep(task: Task, library: Library, ref: str, players: str, key: str, ends: tuple[str, str]) -> comparing.Sweep:
    variant = library.load(ref, players=players)
    if (axis := axes(variant).get(key)) is None:
        raise BadInput(Message("There is no option {key}.", key=key))
    return comparing.sweep(variant, {key: axis.points(*ends)}, progress=task.progress)


class Showing:
    """Outcomes for these variants, in the request's language."""

    def __init__(self, request: Request, *refs: str) -> None:
        self._request, self._refs, self._language = request, refs, web.language(request)

    def search(self, finds: Finds | Refused) -> dict[str, object]:
        if not isinstance(finds, Finds):
            return self._refusal(finds)
        found, files = finds
        comparison = side_by_side(found)
        context = self._compared(comparison) if comparison else {"comparison": None}
        return self._fragment("found", [found.best[0].start], found=found, files=files, **context)

    def comparison(self, result: ComparisonResult | Refused) -> dict[str, object]:
        if not isinstance(result, ComparisonResult):
            return self._refusal(result)
        return self._fragment("comparison", [check.variant for check in result.checks], **self._compared(result))

    def sweep(self, result: comparing.Sweep | Refused) -> dict[str, object]:
        if not isinstance(result, comparing.Sweep):
            return self._refusal(result)
        summary, variant = SweepSummary(result), result.variant
        (key,) = summary.keys
        values = [point.values[key] for point in result.points]
        numbers = [value for value in values if type(value) is int]
        return self._fragment(
            "sweep",
            [variant],
            summary=summary,
            label=option_labels(variant, self._language)[key],
            rows=[told_value(variant, key, value) for value in values],
            plots=sweep_plots(summary) if summary.figures else [],
            chart=partial(line_chart, values=numbers) if numbers == values else None,
        )

    def _compared(self, result: ComparisonResult) -> dict[str, object]:
        """Plots and sentences go by a variant's name, which here is its title."""
        tag = self._language
        titled = (replace(one, variant=replace(one.variant, name=one.variant.title(tag))) for one in result.checks)
        summary = ComparisonSummary(replace(result, checks=tuple(titled)))
        return {"comparison": summary, "plots": series_plots(summary.metrics, summary.series)}

    def _refusal(self, refusal: Refused) -> dict[str, object]:
        try:
            variants = [web.studio(self._request).library.load(ref) for ref in self._refs[: len(LETTERS)]]
        except BadInput:
            variants = []
        say = self._naming(variants)
        errors = [
            {"text": say(one), "key": (one.key or "").removeprefix("--"), "line": None} for one in refusal.messages
        ]
        return self._fragment("refusal", variants, errors=errors, unmet=isinstance(refusal, Unmet)) | {"errors": errors}

    def _naming(self, variants: Sequence[Variant]) -> Callable[[object], str]:
        return Naming.of(web.speaker(self._request), *variants, labels=GOAL_LABELS).labelled

    def _fragment(self, name: str, variants: Sequence[Variant], **context: object) -> dict[str, object]:
        context |= {
            "refs": self._refs,
            "letters": LETTERS,
            "labelled": self._naming(variants),
            "told_changes": partial(told_changes, language=self._language),
            "told_variant": partial(told_variant, language=self._language),
            "summary_of": CheckSummary,
        }
        return {"html": web.fragment(self._request, f"find/{name}.html", **context)}
