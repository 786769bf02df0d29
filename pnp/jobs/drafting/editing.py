"""Carrying out the form's edits on the text of a file."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from pnp.jobs.drafting import house_edits, rows
from pnp.jobs.drafting.edit import Edit, outdated
from pnp.text.speaker import Speaker
from pnp.variant.aim import AIM_KEY, read_aim
from pnp.variant.draft import Draft, Outline
from pnp.variant.editing import with_value, without_key
from pnp.variant.house_keys import field_of, is_look
from pnp.variant.house_writing import plainest
from pnp.variant.keys import is_text
from pnp.variant.model import in_language
from pnp.variant.values import read_option, whole_number
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.reading import is_house_key, part_of
from pnp_engine.core.options import Kind, Option

_Action: TypeAlias = Callable[[str, Outline, Edit, Speaker], str]


def edited(draft: Draft, edits: Iterable[Edit], speaker: Speaker) -> Draft:
    """A wrong value is written like any other, so that the draft's mistakes point at it."""
    before = draft
    for edit in edits:
        if draft.outline is None:
            raise BadInput(*draft.mistakes)
        if edit.action not in _ACTIONS:
            raise outdated()
        was, draft = draft, replace(draft, text=_ACTIONS[edit.action](draft.text, draft.outline, edit, speaker))
        if draft.outline is None:
            raise BadInput(*draft.mistakes)
        # A remedy may let more players in, and was not tested with them.
        if edit.action == "remedy" and was.variant and draft.variant and was.variant.players != draft.variant.players:
            draft = replace(draft, text=with_value(draft.text, "players", was.variant.players))
    return draft if draft.text == before.text else _with_format(draft)


def _with_format(draft: Draft) -> Draft:
    stated = whole_number(draft.outline.typed.get("format")) if draft.outline else None
    if draft.variant and isinstance(stated, int) and stated < draft.variant.format:
        return replace(draft, text=with_value(draft.text, "format", draft.variant.format))
    return draft


def _stated(text: str, key: str, value: object, inherited: object) -> str:
    """A file says only what differs from the one that it extends."""
    return without_key(text, key) if value == inherited else with_value(text, key, value)


def _set(text: str, outline: Outline, edit: Edit, speaker: Speaker) -> str:
    key, typed = edit.key, edit.text()
    if is_house_key(key) and (part_of(key) not in outline.parts or not field_of(key)):
        raise outdated()
    if option := next((option for option in outline.game.options if option.key == key), None):
        value = _typed_option(option, edit)
        with suppress(BadInput):
            value = read_option(outline.game, key, value)[1]
        return _stated(text, key, value, outline.inherited[key])
    if is_text(key):
        inherited = in_language(outline.inherited_texts(key), speaker.code)
        return _stated(text, (own := outline.text_key(key, speaker.code)), typed, inherited if own == key else None)
    if key == "players":
        return _stated(text, key, tuple(map(whole_number, edit.texts())), outline.inherited_players)
    if key == AIM_KEY:
        minutes: object = typed.strip() or outline.inherited_aim
        with suppress(BadInput):
            minutes = read_aim(minutes)
        return _stated(text, key, minutes, outline.inherited_aim)
    if (key.startswith("theme.") and key.count(".") == 1) or is_look(key):
        return with_value(text, key, typed)
    return _set_field(text, outline, edit)


def _set_field(text: str, outline: Outline, edit: Edit) -> str:
    key, typed, attack_keys = edit.key, edit.text(), list(outline.game.vocabulary.attack_keys)
    inherited = outline.inherited_house.get(key, False)
    if field_of(key) == "off":
        # Its switch shows whether it is on.
        return _stated(text, key, not typed, inherited)
    if field_of(key) == "once":
        return _stated(text, key, typed or False, inherited)
    if field_of(key) in attack_keys[:1]:
        return with_value(text, key, list(map(whole_number, rows.listed(typed))))
    if field_of(key) in ("copies", *attack_keys):
        return with_value(text, key, whole_number(typed))
    raise outdated()


def _typed_option(option: Option, edit: Edit) -> object:
    if option.kind is Kind.FLAG:
        return bool(edit.text())
    if option.kind is Kind.TEXTS:
        return [line.strip() for line in edit.text().splitlines() if line.strip()]
    if edit.texts("entries"):
        entries = [whole_number(entry.strip() or 0) for entry in edit.texts("entries")]
        while option.handicap and entries[-1:] == [0]:
            entries.pop()
        return entries
    if option.kind is Kind.NUMBER_OR_WORD and not edit.text("word") and not edit.text().strip():
        return max(option.low, 1)
    return whole_number(edit.text("word") or edit.text())


def _reset(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    """Takes a key, a rule or a card out of the file, so that what is inherited shows again."""
    if edit.key in ("", "extends", "game"):
        raise outdated()
    return without_key(text, edit.key)


def _remedy(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    """Its value is a remedy's changes, as JSON."""
    try:
        changes = dict(json.loads(edit.text()))
    except (ValueError, TypeError, RecursionError):
        raise outdated() from None
    for key, stated in changes.items():
        value = tuple(stated) if isinstance(stated, list) else stated
        is_known = key in outline.inherited or (
            isinstance(key, str) and field_of(key) and part_of(key) in outline.parts
        )
        if not is_known or not all(isinstance(one, int | str) for one in rows.listed(value)):
            raise outdated()
        text = _stated(text, key, plainest(key, value), outline.inherited.get(key))
    return text


_ACTIONS: dict[str, _Action] = {
    "set": _set,
    "reset": _reset,
    "remedy": _remedy,
    "add-part": house_edits.add_part,
    "add-ready": house_edits.add_ready,
    "moment": house_edits.set_moment,
    "condition": house_edits.change_condition,
    "add-condition": house_edits.add_condition,
    "remove-condition": house_edits.remove_condition,
    "step": house_edits.change_step,
    "add-step": house_edits.add_step,
    "remove-step": house_edits.remove_step,
    "raise-step": house_edits.raise_step,
}
