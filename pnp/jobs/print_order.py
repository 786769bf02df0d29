"""From a person's choices to their kit, in steps, so that they always know what they are waiting for."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from pnp.jobs.arguments import Progress
from pnp.jobs.checking import Check, known_check, watched_check
from pnp.jobs.library import Library
from pnp.jobs.print_choices import read_choices
from pnp.jobs.print_preview import Preview, Printable, first_look, preview_kit
from pnp.jobs.print_tray import Tray
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED, Remedy

# Drawing cannot be interrupted. Orders take turns, so one that was withdrawn meanwhile ends before it draws.
_DRAWING = threading.Lock()


@dataclass(frozen=True)
class Order:
    ref: str
    # A key of `MEANS`.
    means: str
    typed: Mapping[str, object]
    # The reader's, which need not be the kit's.
    language: str = "en"
    # Whether they came for the rulebook.
    rulebook: bool = False
    checked: bool = True
    # Whether a variant that fails its check is printed with its remedy on top. Its file stays as it is.
    remedied: bool = False


@dataclass(frozen=True)
class Refusal:
    """The variant fails its check."""

    check: Check
    remedy: Remedy | None


Stage = Literal["checking", "mending", "drawing"]


def fulfil_order(
    library: Library,
    order: Order,
    tell: Callable[[Printable | Stage], None],
    with_first_look: bool = False,
    progress: Progress | None = None,
    end_if_withdrawn: Callable[[], None] = lambda: None,
) -> Preview | Refusal:
    """`tell` gets pages to look at meanwhile, and each stage as it begins. `end_if_withdrawn` may raise."""

    def on_played(_games: int) -> None:
        end_if_withdrawn()

    variant, remedy = library.load(order.ref), None
    options = read_choices(variant, order.means, order.typed, library.folder)
    if with_first_look:
        tell(first_look(variant, options, Tray.usual(library.folder), rulebook=order.rulebook))
    if order.checked:
        if not (result := known_check(variant)):
            tell("checking")
            result = watched_check(variant, DEFAULT_GAMES, DEFAULT_SEED, progress, on_played)
        if result.verdict == "fail":
            tell("mending")
            if not (remedy := result.find_remedy(progress, on_played)) or not order.remedied:
                return Refusal(result, remedy)
            variant = library.load(order.ref, remedy.changes)
    tell("drawing")
    with _DRAWING:
        end_if_withdrawn()
        name, asked = order.ref.removesuffix(".toml"), {"rulebook": order.rulebook, "checked": order.checked}
        preview = preview_kit(variant, options, library, name, language=order.language, progress=progress, **asked)
    return replace(preview, remedy=remedy)
