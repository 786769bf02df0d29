"""What the menus of a house rule or a special card do to the file. Each gives the new text."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from pnp.games import edition
from pnp.jobs.drafting import rows
from pnp.jobs.drafting.edit import Edit, outdated
from pnp.text.speaker import Speaker
from pnp.variant.draft import Outline
from pnp.variant.editing import in_place_of, with_value, without_key
from pnp.variant.house_keys import HOUSE_TEXT_LIMITS, is_house_text
from pnp.variant.house_writing import plainest
from pnp.variant.model import ANY_LANGUAGE
from pnp.variant.shelf import shelf
from pnp.variant.values import whole_number
from pnp_engine.core.house.parts import Step
from pnp_engine.core.house.reading import DEFAULT_COPIES, MAX_NAME
from pnp_engine.core.house.steps import spell_step
from pnp_engine.core.messages import Message


def add_part(text: str, outline: Outline, edit: Edit, speaker: Speaker) -> str:
    """The edit's key is rule, card or attack. It works from the start, so that the previews can follow."""
    vocabulary, attack_fields = outline.game.vocabulary, edition(outline.game).FORM.attack_fields
    step = spell_step(Step(vocabulary.steps[0].name, amount=1), vocabulary)
    rule = {"when": vocabulary.default_event, "do": step, **edition(outline.game).FORM.new_rule}
    starts: dict[str, tuple[str, Message, Mapping[str, object]]] = {
        "rule": ("rule.my-rule", Message("My rule"), rule),
        "card": ("card.my-card", Message("My card"), {"copies": DEFAULT_COPIES, "do": step}),
        "attack": ("card.my-attack", Message("My attack"), {key: one.start for key, one in attack_fields.items()}),
    }
    if edit.key not in starts or not starts[edit.key][2]:
        raise outdated()
    wanted, title, fields = starts[edit.key]
    part = _unused(outline, wanted)
    return _with_table(
        text, part, {"title": speaker.say(title) + part.removeprefix(wanted).replace("-", " "), **fields}
    )


def add_ready(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    ready = next((one for one in shelf(outline.game) if one.part.key == edit.key), None)
    if ready is None:
        raise outdated()
    fields = {key.removeprefix(f"{edit.key}."): value for key, value in ready.changes.items()}
    return _with_table(text, _unused(outline, edit.key), fields)


def _unused(outline: Outline, part: str) -> str:
    kind, _, name = part.partition(".")
    names = (part if number == 1 else f"{kind}.{name[: MAX_NAME - 4]}-{number}" for number in count(1))
    return next(one for one in names if one not in outline.parts)


def _with_table(text: str, part: str, fields: Mapping[str, object]) -> str:
    for field, value in fields.items():
        text = with_value(text, f"{part}.{field}", value)
    return text


def change_step(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    vocabulary, attacks, steps = outline.game.vocabulary, rows.new_attacks(outline), _steps(outline, edit, edit.row)
    word = next((word for word in vocabulary.steps if word.name == edit.text("verb")), None)
    if word is None:
        raise outdated()
    amount = whole_number(edit.text("amount"))
    step = Step(
        word.name,
        edit.text("who"),
        amount if isinstance(amount, int) else 1,
        edit.text("ending"),
        bool(edit.text("may")),
    )
    if (old := rows.typed_step(steps[edit.row], vocabulary, attacks)) is None or old.verb != word.name:
        step = rows.with_verb(step, word)
    steps[edit.row] = spell_step(rows.fitted(step, rows.event_of(outline, edit.key), vocabulary, attacks), vocabulary)
    return _with_steps(text, edit.key, steps)


def add_step(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    vocabulary, step = outline.game.vocabulary, Step(rows.step_words(outline, edit.key)[0].name, amount=1)
    step = rows.fitted(step, rows.event_of(outline, edit.key), vocabulary, ())
    return _with_steps(text, edit.key, [*_steps(outline, edit), spell_step(step, vocabulary)])


def remove_step(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    steps = _steps(outline, edit, edit.row)
    del steps[edit.row]
    return _with_steps(text, edit.key, steps)


def raise_step(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    steps = _steps(outline, edit, edit.row)
    steps.insert(max(edit.row - 1, 0), steps.pop(edit.row))
    return _with_steps(text, edit.key, steps)


def _steps(outline: Outline, edit: Edit, needed: int | None = None) -> list[object]:
    steps = rows.listed(outline.fields(edit.key).get("do", ()))
    if edit.key not in outline.parts or needed not in (None, *range(len(steps))):
        raise outdated()
    return steps


def _with_steps(text: str, part: str, steps: list[object]) -> str:
    return with_value(text, f"{part}.do", plainest(f"{part}.do", tuple(steps)))


def free_asks(outline: Outline, part: str) -> list[rows.Ask]:
    """The conditions that it could have besides its own."""
    vocabulary, fields, event = outline.game.vocabulary, outline.fields(part), rows.event_of(outline, part)
    return [ask for ask in rows.asks(vocabulary) if ask.field not in fields and ask.fits(event, vocabulary)]


def add_condition(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    if edit.key not in outline.parts or not (free := free_asks(outline, edit.key)):
        raise outdated()
    return with_value(text, f"{edit.key}.{free[0].field}", free[0].value)


def change_condition(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    old = _condition(outline, edit)
    ask = next((ask for ask in rows.asks(outline.game.vocabulary) if ask.name == edit.text("ask")), None)
    if ask is None or (ask.field != old.field and ask.field in outline.fields(edit.key)):
        raise outdated()
    if ask.field != old.field:
        text, part = _made_own(text, outline, edit.key, old.field)
        return in_place_of(text, f"{part}.{old.field}", f"{part}.{ask.field}", ask.value)
    value, words = ask.value, edit.texts("words")
    if ask.word.kind == "words":
        value = words[0] if len(words) == 1 else words
    elif ask.word.kind == "numbers":
        value = rows.numbers_from(edit, ask)
    return with_value(text, f"{edit.key}.{ask.field}", value)


def remove_condition(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    field = _condition(outline, edit).field
    text, part = _made_own(text, outline, edit.key, field)
    return without_key(text, f"{part}.{field}")


def _condition(outline: Outline, edit: Edit) -> rows.Ask:
    conditions = rows.conditions_of(outline.fields(edit.key), outline.game.vocabulary)
    if edit.row not in range(len(conditions)):
        raise outdated()
    return conditions[edit.row][0]


def _made_own(text: str, outline: Outline, part: str, field: str) -> tuple[str, str]:
    """No key takes an inherited condition away. So such a rule is switched off, and a copy takes its place."""
    if f"{part}.{field}" not in outline.inherited_house:
        return text, part
    fields = {name: value for name, value in outline.fields(part).items() if not is_house_text(f"{part}.{name}")}
    for name in HOUSE_TEXT_LIMITS:
        texts = outline.texts(f"{part}.{name}")
        texts = texts or ({ANY_LANGUAGE: default_title(part)} if name == "title" else {})
        fields |= {name if set(texts) == {ANY_LANGUAGE} else f"{name}.{tag}": one for tag, one in texts.items()}
    copy = _unused(outline, part)
    return _with_table(with_value(text, f"{part}.off", True), copy, fields), copy


def default_title(part: str) -> str:
    return part.partition(".")[2].replace("-", " ").capitalize()


def set_moment(text: str, outline: Outline, edit: Edit, _speaker: Speaker) -> str:
    """Steps and conditions that no longer fit are left for the person to change, unless a new rule began with them."""
    vocabulary, attacks = outline.game.vocabulary, rows.new_attacks(outline)
    steps = _steps(outline, edit)
    if edit.text() not in rows.moments(vocabulary, edit.key):
        raise outdated()
    event, changed = vocabulary.event(edit.text()), list(steps)
    for at, typed in enumerate(steps):
        step = rows.typed_step(typed, vocabulary, attacks)
        # Where one verb alone has a meaning, there is nothing to choose.
        if step and len(event.only) == 1:
            new = replace(step, verb=event.only[0], amount=step.amount or 1)
            changed[at] = spell_step(rows.fitted(new, event, vocabulary, attacks), vocabulary)
    for ask, typed in rows.conditions_of(outline.fields(edit.key), vocabulary):
        key, begun = f"{edit.key}.{ask.field}", edition(outline.game).FORM.new_rule.get(ask.field)
        if typed == begun and not ask.fits(event, vocabulary) and key not in outline.inherited_house:
            text = without_key(text, key)
    text = with_value(text, f"{edit.key}.when", event.name)
    return text if changed == steps else _with_steps(text, edit.key, changed)
