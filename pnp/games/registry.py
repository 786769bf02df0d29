"""Each game's modules, by its name. They load on first use, and returning them here has mypy check them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pnp.games.interface import Edition, Narrator
from pnp.games.match_narrator import MatchNarrator
from pnp_engine.core.game import Game
from pnp_engine.core.match import is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules

if TYPE_CHECKING:
    from pnp_engine.games.cool_runnings.view import CoolRunningsView
    from pnp_engine.games.linko.view import LinkoView


def _linko_edition() -> Edition:
    from pnp.games.linko import edition

    return edition


def _linko_narrator() -> "Narrator[LinkoView]":
    from pnp.games.linko import narrator

    return narrator


def _cool_runnings_edition() -> Edition:
    from pnp.games.cool_runnings import edition

    return edition


def _cool_runnings_narrator() -> "Narrator[CoolRunningsView]":
    from pnp.games.cool_runnings import narrator

    return narrator


_GAMES: dict[str, tuple[Callable[[], Edition], Callable[[], Narrator[Any]]]] = {
    "linko": (_linko_edition, _linko_narrator),
    "cool-runnings": (_cool_runnings_edition, _cool_runnings_narrator),
}
# What each game is about, for someone who has never played it.
PITCHES = {
    "linko": Message("Play your sets, and snatch theirs!"),
    "cool-runnings": Message("Race your ice cube home before it melts!"),
}


def edition(game: Game) -> Edition:
    return _GAMES[game.name][0]()


def narrator(game: Game, rules: Rules | None = None) -> Narrator[Any]:
    """It takes the views of this game's tables, which are a match's if the rules ask for one."""
    single = _GAMES[game.name][1]()
    return MatchNarrator(single) if rules and is_match(rules) else single
