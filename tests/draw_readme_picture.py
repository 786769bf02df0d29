"""Draws the README's picture from the real decks. Run: python -m tests.draw_readme_picture"""

from pathlib import Path

from pnp.games import edition
from pnp.paper.drawing import Drawing, Figure, Group, place, rectangle
from pnp.paper.press import Press
from pnp.paper.raster import rasterise
from pnp.variant.loading import load_variant

SHOWN = {"linko": ["1", "4", "7", "11", "13", "X"], "cool-runnings": ["salt", "bath"]}
PICTURE = Path(__file__).parent.parent / "docs/cards.png"


def cards():
    for name, keys in SHOWN.items():
        variant = load_variant(name)
        deck = edition(variant.game).deck(variant, Press(variant.title()), 0)
        for key in keys:
            yield next(face.drawing for face in reversed(deck.faces) if key in (face.key, *face.aliases))


def main():
    edge = rectangle(0, 0, 63.5, 88.9, 3.5)
    rounded = [(Group((card,), clip=edge), Figure(edge, None, "#8a8f99", 0.4)) for card in cards()]
    row = Drawing(
        len(rounded) * 66.5 + 1, 92.9, tuple(place(card, 2 + at * 66.5, 2) for at, card in enumerate(rounded))
    )
    rasterise(row, round(row.width * 3), round(row.height * 3)).quantize(256).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
