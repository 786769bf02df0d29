"""Games that are played on a screen, kept so that they can go on, or be watched."""

import contextlib
import json
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pnp.games.commentary import player_names
from pnp.jobs.files import write_file
from pnp.jobs.library import Missing
from pnp.paper.settings import PrintSettings
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move, Record
from pnp_engine.games.registry import GAMES

PERSON = "person"
LONGEST_NAME = 24
_KEY = re.compile("[0-9a-f]{16}")


class Player(NamedTuple):
    # PERSON, or a bot as a person names it. Empty in a record, which does not say.
    kind: str
    name: str = ""
    # The bot that decides for this seat, or that gives a person hints.
    bot: str = ""


@dataclass
class SavedGame:
    """It holds its own copy of the variant, whose file may change meanwhile. Nothing here is for a player's eyes."""

    variant: Variant
    # What the variant was called when the game began.
    source: str
    players: list[Player]
    # Chance comes from the record if there is one, and else from the seed.
    seed: int = 0
    record: Record | None = None
    decisions: list[Move] = field(default_factory=list)
    is_over: bool = False
    # The person who last asked to see their hand.
    uncovered: int | None = None
    # It counts the changes, so that a page that is behind can change nothing.
    version: int = 0

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.kind == PERSON]

    @property
    def names(self) -> list[Message | str]:
        people = self.people
        plain = player_names(len(self.players), you=people[0] if len(people) == 1 else None)
        return [
            # Translators: a player that the computer plays.
            player.name or (Message("Bot {number}", number=seat + 1) if people and seat not in people else plain[seat])
            for seat, player in enumerate(self.players)
        ]


@dataclass(frozen=True)
class SavedGames:
    folder: Path

    def add(self, game: SavedGame, key: str | None = None) -> str:
        self.write(key := key or secrets.token_hex(8), game)
        return key

    def write(self, key: str, game: SavedGame) -> None:
        write_file(self._path(key), json.dumps(vars(game) | {"variant": _stored(game.variant)}).encode())

    def read(self, key: str) -> SavedGame:
        try:
            fields = json.loads(self._path(key).read_bytes())
            players = [Player(*player) for player in fields["players"]]
            return SavedGame(**fields | {"variant": _variant(fields["variant"]), "players": players})
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            raise _gone() from None

    def latest(self) -> Iterator[tuple[str, SavedGame, float]]:
        """Each with its key and the time of its last move. One that is damaged is left out."""
        times = {}
        for path in self.folder.glob("*.json"):
            with contextlib.suppress(OSError):
                times[path.stem] = path.stat().st_mtime
        for key in sorted(times, key=times.__getitem__, reverse=True):
            with contextlib.suppress(Missing):
                yield key, self.read(key), times[key]

    def _path(self, key: str) -> Path:
        if not _KEY.fullmatch(key):
            raise _gone()
        return self.folder / f"{key}.json"


def _gone() -> Missing:
    return Missing(Message("This game is gone, or its file is damaged. Start a new one."))


def _stored(variant: Variant) -> dict[str, Any]:
    texts = {name: dict(getattr(variant, name)) for name in ("titles", "notes")}
    return {
        "game": variant.game.name,
        "rules": variant.changes,
        "colours": {key: entry for key, entry in variant.theme.items() if isinstance(entry, str)},
        "pictures": {key: str(entry) for key, entry in variant.theme.items() if isinstance(entry, Path)},
        "fields": {"name": variant.name, "house_texts": {k: dict(v) for k, v in variant.house_texts.items()}, **texts},
        "fonts": list(map(str, PrintSettings.of(variant.printing).font)),
        "players": variant.players,
    }


def _variant(stored: dict[str, Any]) -> Variant:
    """A picture or a font that has gone gives way to our own."""
    game = GAMES[stored["game"]]
    pictures = {key: Path(path) for key, path in stored["pictures"].items() if Path(path).is_file()}
    fonts = [Path(path) for path in stored["fonts"] if Path(path).is_file()]
    return Variant(
        game=game,
        rules=game.standard.replace(stored["rules"]),
        players=tuple(stored["players"]),
        theme=stored["colours"] | pictures,
        printing={"font": fonts} if fonts else {},
        **stored["fields"],
    )
