"""Arguments and options that several commands share."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from pnp._resources import VARIANTS
from pnp.cli.console import speak
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.paper.sizes import CARD_SIZES, PAPER_SIZES
from pnp.text.tags import LANGUAGES
from pnp_engine.core.style import BOTS

if TYPE_CHECKING:
    from pnp.variant.model import Variant

_Command = TypeVar("_Command", bound=Callable[..., Any])

PAGE_OPTIONS = ("lang", "paper", "ink", "margin", "font")
CARD_OPTIONS = ("size", "layout", "flip", "offset", "scale", "bleed", "only", "blanks")
OUTPUT_OPTIONS = ("marks", "cutter", "format", "canvas", "dpi")
POKER_OPTIONS = ("decks", "jokers")
RULEBOOK_OPTIONS = ("booklet", "poker", "templates")
_REPEATABLE = ("lang", "font", "only")
_NAMED_VALUES = {"lang": [*LANGUAGES], "paper": [*PAPER_SIZES], "size": [*CARD_SIZES]}


def completer(words: Callable[[], Sequence[str]], files: bool = False) -> Callable[..., list[CompletionItem]]:
    def complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        found = [CompletionItem(word) for word in words() if word.startswith(typed)]
        return found or [CompletionItem(typed, type="file")] * files

    return complete


def _complete_key(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from pnp.variant.house_keys import keys_beside
    from pnp_engine.games.registry import GAMES

    keys = [key for game in GAMES.values() for key in (*game.standard, *keys_beside(typed, game.vocabulary))]
    words = [*(f"{key}=" for key in dict.fromkeys(keys)), "rule.", "card."]
    return [CompletionItem(word) for word in words if word.startswith(typed)]


complete_variant = completer(
    lambda: [*sorted(path.stem for path in VARIANTS.glob("*.toml")), *sorted(map(str, Path().glob("*.toml")))], True
)
variant_argument = click.argument("source", metavar="VARIANT", shell_complete=complete_variant)
set_option = click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="KEY=VALUE",
    shell_complete=_complete_key,
    help="Change one option, such as setup.hand=9. Repeatable.",
)
players_option = click.option("--players", metavar="COUNTS", help="Use these player counts, such as 3, 2,4 or 2-5.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
# Adds `speaker`. It is read first, so that the other options' mistakes are told in the language.
speaker_option = click.option(
    "--lang",
    "speaker",
    default="en",
    metavar="LANG",
    is_eager=True,
    callback=lambda context, _parameter, typed: None if context.resilient_parsing else speak(typed),
    shell_complete=completer(lambda: [*LANGUAGES], True),
    help="Answer in this language: its code, or a .po file of your own.",
)
no_check_option = click.option("--no-check", is_flag=True, help='Skip the check, and mark the pages "not validated".')


def variant_options(command: _Command) -> _Command:
    """Adds `source`, `assignments` and `players`, for `load`."""
    return variant_argument(set_option(players_option(command)))


def output_option(metavar: str, help: str, required: bool = True) -> Callable[[_Command], _Command]:
    path = click.Path(path_type=Path, readable=False)
    return click.option("-o", "--output", required=required, type=path, metavar=metavar, help=help)


def bots_option(default: str, whom: str) -> Callable[[_Command], _Command]:
    help = f"{', '.join(BOTS)}: one for each {whom}, or one for all."
    complete = completer(lambda: BOTS)
    return click.option(
        "--bots", default=default, show_default=True, metavar="B,...", shell_complete=complete, help=help
    )


def record_option(help: str) -> Callable[[_Command], _Command]:
    return click.option("--record", type=click.Path(path_type=Path, readable=False), metavar="FILE", help=help)


def print_options(*keys: str) -> Callable[[_Command], _Command]:
    """Adds these print options as keyword arguments, for `given`."""

    def decorate(command: _Command) -> _Command:
        for key in reversed(keys):
            metavar, default = PRINT_OPTIONS[key]["metavar"], PrintSettings().table().get(key)
            shown = ",".join(map(str, default)) if isinstance(default, list) else default
            help = PRINT_OPTIONS[key]["help"] + (f"  [default: {shown}]" if shown else "")
            if not metavar:
                command = click.option(f"--{key}/--no-{key}", default=None, help=help)(command)
                continue
            words = _NAMED_VALUES.get(key) or [word for word in metavar.split("|") if word.islower()]
            complete = completer(words.copy, key in ("lang", "font", "templates"))
            option = click.option(
                f"--{key}", metavar=metavar, multiple=key in _REPEATABLE, shell_complete=complete, help=help
            )
            command = option(command)
        return command

    return decorate


def given(options: Mapping[str, object]) -> dict[str, Any]:
    """The print options that were typed."""
    return {key: value for key, value in options.items() if value is not None and value != ()}


def load(source: str, assignments: Sequence[str], players: object = None) -> "Variant":
    from pnp.variant.loading import assigned_changes, load_variant

    return load_variant(source, assigned_changes(assignments), players)
