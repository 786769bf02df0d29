"""What one control of the form asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pnp.variant.places import UNPRINTABLE
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message


@dataclass(frozen=True)
class Edit:
    action: str
    key: str = ""
    # What its controls hold, by their names. A box that is not ticked holds nothing.
    values: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Which of a rule's conditions or steps.
    row: int = 0

    def texts(self, name: str = "value") -> list[str]:
        # Other programs paste these for line breaks.
        return [UNPRINTABLE.sub(" ", text.replace("\r\n", "\n")) for text in self.values.get(name, ())]

    def text(self, name: str = "value") -> str:
        return next(iter(self.texts(name)), "")


def outdated() -> BadInput:
    return BadInput(Message("That change does not fit the variant as it is now. Reload the page, and try again."))
