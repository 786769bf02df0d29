"""The part of the JSON Schema that describes [rule.NAME] and [card.NAME]."""

from typing import Any

from pnp.variant.house_keys import HOUSE_TEXT_LIMITS
from pnp_engine.core.game import Game
from pnp_engine.core.house.reading import DEFAULT_COPIES, MAX_COPIES, MAX_NAME
from pnp_engine.core.house.steps import step_pattern
from pnp_engine.core.house.vocabulary import MAX_STEPS, ONCE, ConditionWord
from pnp_engine.games.registry import GAMES

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
_NUMBER: Schema = {"type": "integer"}
# Editors' patterns do not all know the letters of other scripts, so only the ASCII that no name holds is ruled out.
_NAME = {"pattern": r"^[^ -`{-~][^ -,./:-`{-~]*$", "maxLength": MAX_NAME}


def closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def by_language(description: str, longest: int) -> Schema:
    text = {**TEXT, "maxLength": longest}
    return {
        "description": f"{description}, or a table of them by language.",
        "anyOf": [text, {"type": "object", "additionalProperties": text}],
    }


def house_tables() -> Schema:
    """A file's game may lie several files away, so every game's words are offered."""
    games = list(GAMES.values())
    conditions = _of_any_game(
        [{word.name: _condition(game, word) for word in game.vocabulary.conditions} for game in games]
    )
    shared = {
        "do": {"$ref": "#/definitions/steps"},
        "title": by_language("Its printed name", HOUSE_TEXT_LIMITS["title"]),
        "text": by_language("What is printed and never played", HOUSE_TEXT_LIMITS["text"]),
        "off": {"description": "Switches off one that is inherited.", "type": "boolean"},
    }
    rule = {
        "when": _choice("When it fires.", [event.name for game in games for event in game.vocabulary.events]),
        **conditions,
        "rival": closed(
            {name: {"$ref": f"#/properties/rule/additionalProperties/properties/{name}"} for name in conditions}
        ),
        "once": {"description": "It fires once for each player, or once in all.", "enum": [*ONCE, False]},
    }
    card = {
        "when": _choice("How it is played.", [event for game in games for event in game.vocabulary.card_events]),
        "copies": {**_NUMBER, "minimum": 0, "maximum": MAX_COPIES, "default": DEFAULT_COPIES},
        "colour": TEXT,
        "picture": TEXT,
        **{
            key: {"description": f"{game.title}: for a new attack.", **_one_or_more(_NUMBER)}
            for game in games
            for key in game.vocabulary.attack_keys
        },
    }
    return {"rule": _named("House rules", rule | shared), "card": _named("Special cards", card | shared)}


def steps() -> Schema:
    words = [word for game in GAMES.values() for word in game.vocabulary.steps]
    step = {**TEXT, "pattern": f"^(?:{'|'.join(dict.fromkeys(map(step_pattern, words)))})$"}
    forms = ", ".join(dict.fromkeys(word.form for word in words))
    return {
        "description": f"One step or a list: {forms}.",
        "anyOf": [step, {"type": "array", "items": step, "maxItems": MAX_STEPS}],
    }


def _named(description: str, keys: Schema) -> Schema:
    return {
        "description": f"{description}, each under its name.",
        "type": "object",
        "propertyNames": _NAME,
        "additionalProperties": closed(keys),
    }


def _choice(description: str, words: list[str]) -> Schema:
    return {"description": description, "enum": list(dict.fromkeys(words))}


def _one_or_more(one: Schema) -> Schema:
    return {"anyOf": [one, {"type": "array", "items": one}]}


def _condition(game: Game, word: ConditionWord) -> Schema:
    span = "|".join([r"-?\d+(?:\+|(?:-|\.\.)-?\d+)?", *word.words])
    choice = {**TEXT, "examples": list(word.words)} if word.names_attacks else {"enum": list(word.words)}
    types = {
        "numbers": _one_or_more({"type": ["integer", "string"], "pattern": f"^(?:{span})$"}),
        "flag": {"type": "boolean"},
        "words": _one_or_more(choice),
        "contest": choice,
    }
    return {"description": f"{game.title}: {word.help}", **types[word.kind]}


def _of_any_game(tables: list[Schema]) -> Schema:
    keys: Schema = {}
    for table in tables:
        keys |= {name: {"anyOf": [keys[name], one]} if name in keys else one for name, one in table.items()}
    return keys
