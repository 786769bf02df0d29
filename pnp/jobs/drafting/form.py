"""All that the form shows of a draft, in one language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pnp._paths import shown_path
from pnp.games import edition
from pnp.games.form import FormWords
from pnp.jobs.drafting.house_form import PartForm, stage_for
from pnp.jobs.drafting.naming import TOP_LABELS, Naming
from pnp.jobs.drafting.option_form import Section, sections
from pnp.rulebook.house import Told
from pnp.text.speaker import Said, Speaker
from pnp.variant.aim import AIM_KEY
from pnp.variant.draft import Draft, Outline
from pnp.variant.keys import fold
from pnp.variant.model import Variant
from pnp.variant.shelf import Ready, shelf
from pnp.variant.values import read_colour
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES
from pnp_engine.core.messages import Message
from pnp_engine.games.registry import GAMES


class Look(NamedTuple):
    """A colour and a picture. A face has one key for both, and a special card has two."""

    colour_key: str
    picture_key: str
    # What the deck calls the card.
    face: str
    name: str | Message
    # Empty where the art chooses.
    colour: str
    # The picture's file name, if it has one.
    picture: str


class Shelved(NamedTuple):
    ready: Ready
    told: Told
    is_used: bool


@dataclass(frozen=True)
class Form:
    draft: Draft
    outline: Outline
    speaker: Speaker
    labels = TOP_LABELS

    @property
    def words(self) -> FormWords:
        return edition(self.outline.game).FORM

    @cached_property
    def _stage(self) -> Variant:
        return stage_for(self.outline)

    @cached_property
    def naming(self) -> Naming:
        titles = {part.key: part.title for part in self.parts}
        return replace(Naming.of(self.speaker), games=(self.outline.game,), titles=titles)

    def text(self, key: str) -> str:
        return self.outline.text(key, self.speaker.code)

    @property
    def players(self) -> tuple[int, ...]:
        if self.draft.variant:
            return self.draft.variant.players
        return self.outline.own.players if self.outline.has("players") else self.outline.inherited_players

    @property
    def aim(self) -> object:
        return self.outline.typed.get(AIM_KEY, self.outline.inherited_aim or "")

    @property
    def names(self) -> Mapping[str, str | Message]:
        return self.words.names(self._stage, self.speaker.language)

    @cached_property
    def sections(self) -> list[Section]:
        return sections(self.outline, max(self.players, default=0), self.names)

    @cached_property
    def parts(self) -> list[PartForm]:
        return [PartForm(self.outline, key, self._stage, self.speaker.language) for key in self.outline.parts]

    def has_room_for(self, kind: str) -> bool:
        used = [part for part in self.parts if part.is_on and (part.kind == "rule") == (kind == "rule")]
        return len(used) < (MAX_RULES if kind == "rule" else MAX_CARD_KINDS)

    @property
    def shelf(self) -> list[Shelved]:
        tell, language = edition(self.outline.game).tell, self.speaker.language
        return [
            Shelved(ready, tell(ready.variant, ready.part, language), ready.part.key in self.outline.parts)
            for ready in _shelf(self.outline.game.name)
        ]

    @cached_property
    def looks(self) -> list[Look]:
        """The back, the variant's own cards, and then the others."""
        faces = self.words.faces(self._stage, self.speaker.language)
        names: dict[str, str | Message] = {face: kind.name for face, kind in faces.items()}
        names["back"] = Message("Back", sense="of a card")
        back, *others = [
            Look(f"theme.{face}", f"theme.{face}", face, names[face], kind.colour, _name(self.outline.look(face)))
            for face, kind in sorted(faces.items(), key=lambda pair: pair[0] != "back")
        ]
        # A card that has left the pack must let go of its look.
        gone = [face for face in self.outline.own.theme if face not in faces and self.mistakes_at(f"theme.{face}")]
        others += [Look(f"theme.{face}", f"theme.{face}", face, face, "", "") for face in gone]
        return [back, *(self.look_of(part) for part in self.parts if part.kind != "rule" and part.is_on), *others]

    @cached_property
    def own_looks(self) -> list[str]:
        keys = (key for look in (*self.looks, *map(self.look_of, self.parts)) for key in look[:2])
        return [key for key in keys if self.outline.has(key)]

    def look_for(self, names: Sequence[str]) -> Look | None:
        return next((look for look in self.looks if look.face in names), None)

    def look_of(self, part: PartForm) -> Look:
        colour, picture = read_colour(str(part.fields.get("colour"))) or "", _name(part.fields.get("picture"))
        return Look(f"{part.key}.colour", f"{part.key}.picture", part.name, part.title, colour, picture)

    def mistakes_at(self, *keys: str) -> list[Said]:
        """At these keys or within them. A mistake that names an option stands there too."""
        return [self.naming.told(one) for one in self.draft.mistakes if _is_at(one, keys)]

    def mistakes_beside(self, part: PartForm) -> list[Said]:
        """Those of a rule or a card that none of its controls shows."""
        within = (one for one in self.draft.mistakes if _is_at(one, [part.key]))
        return [self.naming.told(one) for one in within if not _is_at(one, part.shown_keys)]

    def notices_at(self, key: str) -> list[Said]:
        return [self.naming.told(one) for one in self.draft.notices if one.key == key]


def _is_at(message: Message, keys: Sequence[str]) -> bool:
    named = (f"{fold(str(one))}." for one in (message.key, message.figures.get("key")) if one)
    return any(one.startswith(tuple(f"{fold(key)}." for key in keys)) for one in named)


def _name(look: object) -> str:
    return shown_path(look.name) if isinstance(look, Path) else ""


@cache
def _shelf(game: str) -> list[Ready]:
    return shelf(GAMES[game])
