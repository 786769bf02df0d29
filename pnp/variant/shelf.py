"""The shelf of ready house rules and cards. Each is a variant file with one rule or card, and a line on its purpose."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnp._resources import VARIANTS
from pnp.variant.finding import opening_comment
from pnp.variant.house_writing import house_tables
from pnp.variant.loading import load_variant
from pnp.variant.model import Variant
from pnp_engine.core.game import Game
from pnp_engine.core.house.parts import HouseRule, SpecialCard


@dataclass(frozen=True)
class Ready:
    # The standard game with this one rule or card.
    variant: Variant
    part: HouseRule | SpecialCard
    purpose: str

    def title(self, language: str = "en") -> str:
        return self.variant.title_of(self.part, language)

    @property
    def played(self) -> dict[str, object]:
        """The keys of its table, but for the title."""
        fields = house_tables(self.variant)[self.part.key]
        return {field: value for field, value in fields.items() if field.partition(".")[0] != "title"}

    @property
    def changes(self) -> Mapping[str, object]:
        """What adds it to any variant of its game, as `load_variant` takes changes."""
        return {f"{self.part.key}.{field}": value for field, value in house_tables(self.variant)[self.part.key].items()}


def shelf(game: Game) -> list[Ready]:
    """Rules first and then cards, each by name."""
    found = []
    for path in (VARIANTS / "shelf" / game.name).glob("*.toml"):
        variant = load_variant(path)
        (part,) = variant.rules.house.parts
        found.append(Ready(variant, part, opening_comment(path)))
    return sorted(found, key=lambda ready: (isinstance(ready.part, SpecialCard), ready.part.name))
