"""The house rules and special cards of all layers together. A later layer replaces just the keys that it gives."""

from pathlib import Path

from pnp.variant.house_keys import field_of, is_look
from pnp.variant.layer import Layer
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.parts import House
from pnp_engine.core.house.reading import part_of, read_house
from pnp_engine.core.messages import Message


def house_keys(layers: list[Layer]) -> dict[str, object]:
    """As typed. A key keeps the place where it first stood, and so does its rule."""
    return {key: value for layer in layers for key, value in layer.house.items()}


def house_mistakes(layers: list[Layer]) -> tuple[Message, ...]:
    try:
        read_house(house_keys(layers), layers[0].game.vocabulary, as_typed=True)
    except BadInput as error:
        return error.messages
    return ()


def check_house(layers: list[Layer]) -> None:
    """Record each mistake in the layer that brought it about."""
    mistakes = house_mistakes(layers)
    earlier = [house_mistakes(layers[:depth]) for depth in range(1, len(layers))] if mistakes else []
    for message in mistakes:
        key = str(message.key)
        layer = next(layer for layer in reversed(layers) if key in layer.house)
        # An inherited key that was right is made wrong by a later one, such as another `when`.
        for later, before in zip(layers[1:], earlier, strict=True):
            if later.house and key in house_keys(layers[: layers.index(later)]) and message not in before:
                layer = later if layers.index(later) > layers.index(layer) else layer
        own = [one for one in layer.house if part_of(one) == part_of(key)] or list(layer.house)
        layer.refuse(key if key in own else next((one for one in own if field_of(one) == "when"), own[-1]), message)


def card_looks(layers: list[Layer], house: House) -> dict[str, str | Path]:
    """The colours and pictures of the cards that are on."""
    keys = house_keys(layers)
    looks = {key: keys[key] for card in house.cards for key in sorted(keys) if part_of(key) == card.key}
    return {key: look for key, look in looks.items() if is_look(key) and isinstance(look, str | Path)}


def house_outline(layers: list[Layer], house: House) -> dict[str, object]:
    parts = {part.key for part in house.parts}
    return dict(
        (part_of(key), {}) if part_of(key) in parts else (key, value) for key, value in house_keys(layers).items()
    )
