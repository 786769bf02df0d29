"""Loading a variant: its files and the changes on top, merged and checked as a whole."""

from collections.abc import Mapping
from pathlib import Path

from pnp._notices import notify
from pnp.games import edition
from pnp.variant.chain import read_chain
from pnp.variant.finding import bundled_names, find_variant
from pnp.variant.keys import fold, match
from pnp.variant.layer import NOT_IN_NAME, Layer, read_layer
from pnp.variant.model import ANY_LANGUAGE, Variant
from pnp.variant.places import COMMAND_LINE, NOWHERE, UNPRINTABLE, Place
from pnp.variant.syntax import flatten
from pnp.variant.values import parse_assignments, read_option, read_players
from pnp_engine.errors import did_you_mean
from pnp_engine.options import Rules
from pnp_engine.words import listed

__all__ = ["bundled_names", "load_variant", "parse_assignments", "read_option", "read_players"]


def load_variant(source: str | Path, changes: Mapping[str, object] | None = None, players: object = None) -> Variant:
    """A bundled variant or a file, with `changes` by dotted key on top. `players` replaces its player counts."""
    with NOWHERE.blamed():
        path = find_variant(source, Path())
    files = read_chain(path)
    game = files[0].game
    with COMMAND_LINE.blamed():
        entries = [entry for key, typed in (changes or {}).items() for entry in flatten(fold(key), typed, COMMAND_LINE)]
    changed = read_layer(entries, game, Path())
    layers = [*files, changed]

    rules = _rules(layers)
    if conflict := game.conflict(rules):
        raise _culprit(layers, " ".join(conflict)).refusal(conflict[1])
    return Variant(
        name=changed.name or files[-1].name or _name_of(path),
        game=game,
        rules=rules,
        players=_players(layers, rules, players),
        titles=_texts("title", files, changed, {ANY_LANGUAGE: game.title}),
        notes=_texts("notes", files, changed, {}),
        printing={key: value for layer in layers for key, value in layer.printing.items()},
        theme=_theme(layers, rules),
    )


def _name_of(path: Path) -> str:
    """The file's stem, made fit to stand as `name` in a kit."""
    name = NOT_IN_NAME.sub("_", UNPRINTABLE.sub("_", path.stem))
    return name if name.strip(". ") else "variant"


def _rules(layers: list[Layer]) -> Rules:
    return Rules(layers[0].game.options, {key: value for layer in layers for key, value in layer.options.items()})


def _culprit(layers: list[Layer], message: str) -> Place:
    """Where the last change to the rules was made; by preference, to an option that the message names."""
    for layer in reversed(layers):
        if layer.options:
            keys = [key for key in layer.options if key in message] or list(layer.options)
            return layer.places[keys[-1]]
    return NOWHERE


def _players(layers: list[Layer], rules: Rules, asked: object) -> tuple[int, ...]:
    *_, file, changed = layers
    game = file.game
    # Where the counts were stated for these very rules; None if they are only inherited.
    stated: Place | None = None
    if asked is not None:
        counts, stated = read_players(asked, game), NOWHERE
    else:
        counts = next((layer.players for layer in reversed(layers) if layer.players), game.standard_players)
        if changed.players or (file.players and not changed.options):
            stated = (changed if changed.players else file).places["players"]
    problems = {count: problem for count in counts if (problem := game.problem(rules, count))}
    if not problems:
        return counts
    first = next(iter(problems.values()))
    kept = tuple(count for count in counts if count not in problems)
    if stated is not None or not kept:
        raise (stated or _culprit(layers, first)).refusal(first)
    notify(f"Dropped {listed(problems)} players, so this is for {listed(kept, 'or')}. {first}")
    return kept


def _texts(key: str, files: list[Layer], changed: Layer, default: dict[str, str]) -> dict[str, str]:
    """A file's text replaces the inherited one in every language. A change to one language leaves the others."""
    texts = next((layer.texts[key] for layer in reversed(files) if key in layer.texts), default)
    change = changed.texts.get(key, {})
    merged = change if ANY_LANGUAGE in change else texts | change
    return {tag: text for tag, text in merged.items() if text.strip()}


def _theme(layers: list[Layer], rules: Rules) -> dict[str, str | Path]:
    if not any(layer.theme for layer in layers):
        return {}
    theme_keys = edition(layers[0].game).theme_keys
    faces = theme_keys(rules)
    theme = {}
    for depth, layer in enumerate(layers, 1):
        for typed, value in layer.theme.items():
            if face := match(typed, faces):
                theme[face] = value
            elif not match(typed, theme_keys(_rules(layers[:depth]))):
                hint = "" if typed.isdigit() else did_you_mean(typed[:100], faces)
                raise layer.places[f"theme.{typed}"].refusal(
                    f"There is no key theme.{typed}.{hint} This variant's [theme] takes {', '.join(faces)}."
                )
    return {face: theme[face] for face in faces if face in theme}
