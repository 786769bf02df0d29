"""An order for a kit: its task in the worker, and each step of it as the Print page takes it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from starlette.requests import Request

from pnp.jobs.drafting.naming import Naming
from pnp.jobs.library import Library
from pnp.jobs.option_labels import told_changes
from pnp.jobs.print_choices import MEANS, idle_with
from pnp.jobs.print_order import Order, Refusal, fulfil_order
from pnp.jobs.print_preview import Preview, Printable
from pnp.paper.option_words import words_for
from pnp.paper.settings import PRINT_OPTIONS
from pnp.report.check_summary import CheckSummary
from pnp.studio import web
from pnp.studio.tasks import Task
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message


def fulfil(task: Task, library: Library, order: Order, with_first_look: bool) -> Preview | Refusal | BadInput:
    """Mistakes are an outcome like any other, since the page must also learn which options are idle."""
    try:
        return fulfil_order(library, order, task.send, with_first_look, task.progress, task.end_if_cancelled)
    except BadInput as error:
        return error


def shown(request: Request, order: Order, step: object) -> dict[str, object]:
    idle = {key: web.say(request, why) for key, why in idle_with(order.means, order.typed).items()}
    reply: dict[str, object] = {"idle": idle}
    if re.fullmatch(r"[1-9]\d?", decks := str(order.typed.get("decks"))):
        reply["decks"] = web.say(request, Message("{count} poker deck", "{count} poker decks", count=int(decks)))

    def fragment(name: str, *variants: Variant, **context: object) -> dict[str, object]:
        labelled = _naming(request, *variants).labelled
        return reply | {"html": web.fragment(request, f"print/{name}.html", order=order, labelled=labelled, **context)}

    match step:
        case Printable():
            return fragment("first_look", printable=step)
        case Preview(variant=variant, remedy=remedy):
            changes = told_changes(variant, remedy.changes, order.language) if remedy else []
            return fragment("kit", variant, kit=step, changes=changes)
        case Refusal(check=check, remedy=remedy):
            changes = told_changes(check.variant, remedy.changes, order.language) if remedy else []
            return fragment("refusal", check.variant, summary=CheckSummary(check), remedy=remedy, changes=changes)
        case BadInput(messages=messages):
            errors = at_fields(request, messages)
            return fragment("mistakes", errors=errors) | {"errors": errors}
    return reply | {"stage": step}


def _naming(request: Request, *variants: Variant) -> Naming:
    labels = {name: words_for(key).label for key in PRINT_OPTIONS for name in (key, f"--{key}", f"print.{key}")}
    return Naming.of(web.speaker(request), *variants, labels=labels)


def at_fields(request: Request, messages: Iterable[Message]) -> list[dict[str, Any]]:
    """Each in the form's own words, with the changes that it advises as `fixes` that a button can make."""
    speaker, errors = _naming(request), []
    for message in messages:
        advice = [one for one in message.further if "changes" in one.figures]
        fixes = [fix for one in advice for fix in _fixes(speaker, one.figures["changes"])]
        text = speaker.say(message.alone() if advice else message)
        errors.append({"text": text, "key": message.key, "line": None, "fixes": fixes})
    return errors


def _fixes(speaker: Naming, changes: Iterable[str]) -> Iterator[dict[str, str]]:
    """Each change is a flag with its value. Those that follow from what a person has are theirs to make."""
    for change in changes:
        key, _, value = change.removeprefix("--").partition(" ")
        if key not in MEANS["printer"]:
            words = words_for(key)
            label = Message("{lead}: {sentence}", lead=words.label, sentence=words.choices.get(value, value.title()))
            yield {"key": key, "value": value, "label": speaker.say(label)}
