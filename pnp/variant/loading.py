"""Loading a variant: its files and the changes on top, with all their mistakes in one refusal."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from pnp._notices import notify
from pnp._paths import path_from_text, shown_path
from pnp._plain import (
    AnyPath,
    as_mapping,
    as_path,
    as_text,
    plain,
    shown,
)
from pnp.variant.extending import Source, file_source, mapping_source, read_chain, text_source
from pnp.variant.finding import bundled_names, find_variant
from pnp.variant.house_merging import card_looks, check_house, house_outline
from pnp.variant.layer import NOT_IN_NAME, Layer, read_layer
from pnp.variant.merging import (
    check_conflict,
    merged_house_texts,
    merged_players,
    merged_rules,
    merged_texts,
    merged_theme,
)
from pnp.variant.model import ANY_LANGUAGE, Variant
from pnp.variant.places import COMMAND_LINE, MAX_MISTAKES, NOWHERE, UNPRINTABLE, Broken, Entry
from pnp.variant.syntax import mapping_entries
from pnp.variant.values import assigned_changes, parse_assignments, read_option, read_players
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message
from pnp_engine.games.registry import GAMES

__all__ = [
    "assigned_changes",
    "bundled_names",
    "load_text",
    "load_variant",
    "parse_assignments",
    "read_option",
    "read_players",
]

# A bundled name, a file, or what a file would hold.
VariantSource: TypeAlias = AnyPath | Mapping[str, object]

_FEW_MISTAKES = 5


def load_variant(
    source: VariantSource,
    changes: Mapping[str, object] | None = None,
    players: object = None,
    *,
    folder: AnyPath | None = ".",
) -> Variant:
    """A bundled variant, a file, or a mapping of what a file would hold, with `changes` by dotted key on top.

    `players` replaces its player counts. Relative paths in the arguments start from `folder`.
    """
    start = as_path("folder", "." if folder is None else folder, is_folder=True)
    changes, players = as_mapping("changes", changes), plain("players", players)
    if isinstance(source, Mapping):
        return _load(mapping_source(as_mapping("source", source), start), changes, players, start)
    try:
        own = file_source(find_variant(name_or_path(source), start))
    except BadInput as error:
        own = Source([Entry("", Broken(error.messages[0].at(NOWHERE)), NOWHERE)], start)
    return _load(own, changes, players, start)


def name_or_path(source: object) -> str | Path:
    if not isinstance(source, str | bytes | os.PathLike):
        raise BadInput(
            Message(
                'A variant is a bundled name such as "linko", a path or a mapping, not {value}.', value=shown(source)
            )
        )
    return as_text("source", source) if isinstance(source, str) else as_path("source", source)


def load_text(
    text: str, name: str, folder: Path, changes: Mapping[str, object] | None = None, players: object = None
) -> Variant:
    """The variant that a file of this name in this folder would be, if it held this text."""
    return _load(text_source(text, folder / path_from_text(name), name), changes, players, folder)


def is_bundled(variant: Variant) -> bool:
    """Whether its name alone gives its rules and its cards."""
    if variant.name not in bundled_names():
        return False
    bundled = load_variant(variant.name)
    return (bundled.rules, bundled.theme) == (variant.rules, variant.theme)


def _load(source: Source, changes: Mapping[str, object] | None, players: object, folder: Path) -> Variant:
    chain, game = read_chain(source)
    sources = [
        *chain,
        Source(mapping_entries(changes or {}, COMMAND_LINE), folder),
        Source([] if players is None else [_players_entry(players, game)], folder),
    ]
    if game is None:
        raise _refusal(_without_a_game(sources))
    *layers, asked = (read_layer(one.entries, game, one.folder) for one in sources)
    check_house(layers)
    counts, notice = merged_players(layers, asked) if check_conflict(layers) else ((), None)
    theme = merged_theme(layers)
    if any(layer.mistakes for layer in (*layers, asked)):
        raise _refusal([*layers, asked])
    if notice:
        notify(notice)
    *_, own, changed = layers
    rules = merged_rules(layers)
    return Variant(
        name=changed.name or own.name or _name_of(source.path),
        game=game,
        rules=rules,
        players=counts,
        titles=merged_texts("title", layers, {ANY_LANGUAGE: game.title}),
        notes=merged_texts("notes", layers, {}),
        aim_minutes=next((layer.aim_minutes for layer in reversed(layers) if layer.aim_minutes), None),
        folder=source.folder.resolve(),
        typed_templates="templates" in changed.printing,
        printing={key: value for layer in layers for key, value in layer.printing.items()},
        theme=theme | card_looks(layers, rules.house),
        house_outline=house_outline(layers, rules.house),
        house_texts=merged_house_texts(layers, rules.house),
        sources=tuple(one.path.absolute() for one in chain if one.path),
    )


def _players_entry(typed: object, game: Game | None) -> Entry:
    try:
        return Entry("players", read_players(typed, game), NOWHERE)
    except BadInput as error:
        return Entry("players", None, NOWHERE).refused(error.messages[0])


def _without_a_game(sources: list[Source]) -> list[Layer]:
    """Read as the game that fits best, so that no right line is refused for want of its game."""
    readings = ([read_layer(one.entries, game, one.folder) for one in sources] for game in GAMES.values())
    layers = min(readings, key=lambda layers: sum(len(layer.mistakes) for layer in layers))
    first = layers[0]
    # In a file that is no variant at all, every line is wrong, and one message says enough.
    if not first.places and len(first.mistakes) > _FEW_MISTAKES:
        del first.mistakes[1:]
    return layers


def _refusal(layers: list[Layer]) -> BadInput:
    messages = [message for layer in layers for _, message in sorted(layer.mistakes, key=lambda pair: pair[0])]
    if len(messages) > MAX_MISTAKES:
        messages[MAX_MISTAKES:] = [Message("There are more mistakes. Mend these first.")]
    return BadInput(*messages)


def _name_of(path: Path | None) -> str:
    """The file's stem, made fit to stand as `name` in a kit."""
    name = NOT_IN_NAME.sub("_", UNPRINTABLE.sub("_", shown_path(path.stem))) if path else ""
    return name if name.strip(". ") else "variant"
