"""The variants as a person chooses among them: by title, purpose, players and minutes."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pnp._resources import VARIANTS
from pnp.games.registry import PITCHES
from pnp.jobs.library import RECEIVED, Entry, Library
from pnp.text.figures import Numeric
from pnp.text.patterns import declared
from pnp.variant.finding import bundled_names, description
from pnp.variant.model import Variant, player_range
from pnp_engine.core.messages import Message
from pnp_engine.games.registry import GAMES

MINUTES = VARIANTS / "minutes.json"


class Exhibit(NamedTuple):
    ref: str
    title: str
    own: bool
    # A file with mistakes has none of the rest.
    errors: tuple[Message, ...] = ()
    game: str = ""
    purpose: Message | None = None
    players: Numeric | None = None
    # None until it has been checked.
    minutes: int | None = None

    @property
    def is_received(self) -> bool:
        return self.ref.startswith(f"{RECEIVED}/")

    @property
    def pitch(self) -> Message:
        return PITCHES[self.game]


@cache
def _bundled(name: str) -> Entry:
    return Library(Path()).entry(name)


@cache
def _bundled_minutes() -> dict[str, int]:
    """As their checks found, which the first page cannot wait for."""
    minutes: dict[str, int] = json.loads(MINUTES.read_bytes())
    return minutes


def _own_minutes(variant: Variant) -> int | None:
    from pnp.jobs.checking import known_check, usual_minutes

    if check := known_check(variant):
        return usual_minutes(check)
    for name, minutes in _bundled_minutes().items():
        if (twin := _bundled(name).variant) and (twin.rules, twin.players) == (variant.rules, variant.players):
            return minutes
    return None


@dataclass(frozen=True)
class Showcase:
    library: Library
    language: str

    def exhibit(self, ref: str) -> Exhibit:
        _, variant, errors, own = self.library.entry(ref) if self.library.is_own(ref) else _bundled(ref)
        if variant is None:
            return Exhibit(ref, PurePosixPath(ref).stem, own, errors)
        purpose = None if own else declared(description(ref))
        minutes = _own_minutes(variant) if own else _bundled_minutes()[ref]
        title = variant.title(self.language)
        return Exhibit(ref, title, own, (), variant.game.name, purpose, Numeric(player_range(variant.players)), minutes)

    @cached_property
    def own(self) -> list[Exhibit]:
        return [self.exhibit(ref) for ref in self.library.own_refs()]

    @cached_property
    def games(self) -> list[list[Exhibit]]:
        """Each game's bundled variants, with the standard one first."""
        bundled = [self.exhibit(name) for name in bundled_names()]
        return [[one for one in bundled if one.game == game] for game in GAMES]
