# Measures what protograf costs to build a 110-card Linko-like deck (poker size, A4, crop marks, fronts only).
# Run, with protograf installed, under GNU time for CPU seconds and peak memory: time -v python peer_deck.py OUT.pdf

import colorsys
import math
import sys
from pathlib import Path

import protograf as pg

WIDTH, HEIGHT = 6.35, 8.89  # cm
FACES = [(str(value), 8) for value in range(1, 14)] + [("X", 5), ("M", 1)]  # label, copies


def colour(hue):
    return "#" + bytes(round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.8, 0.7)).hex()


def emblem(x, y, ink):
    """Ten shapes: a ring, a star and eight dots."""
    angles = [i * math.tau / 8 for i in range(8)]
    return [
        pg.circle(cx=x, cy=y, radius=0.6, stroke=ink, stroke_width=1.5, fill="white"),
        pg.star(cx=x, cy=y, radius=0.45, stroke=ink, fill=ink),
        *(
            pg.circle(cx=x + 0.9 * math.cos(a), cy=y + 0.9 * math.sin(a), radius=0.14, stroke=ink, fill=ink)
            for a in angles
        ),
    ]


def face(label, ink):
    def numeral(x, y, size):
        return pg.text(text=label, x=x, y=y, font_name="Helvetica-Bold", font_size=size, stroke=ink)

    return [
        pg.rectangle(
            x=0.3, y=0.3, width=WIDTH - 0.6, height=HEIGHT - 0.6, rounding=0.4, stroke=ink, stroke_width=4, fill="white"
        ),
        numeral(WIDTH / 2, 4.7, 84),
        numeral(1.05, 1.3, 20),
        numeral(WIDTH - 1.05, HEIGHT - 0.8, 20),
        *emblem(WIDTH / 2, 6.4, ink),
    ]


def main():
    if len(sys.argv) != 2:
        sys.exit("usage: peer_deck.py OUT.pdf")
    out = Path(sys.argv.pop()).resolve()  # popped because protograf parses the command line too
    pg.Create(filename=out.name, paper="A4", margin_left=0.95, margin_right=0.95, margin_top=1.5, margin_bottom=1.5)
    pg.Deck(cards=sum(copies for _, copies in FACES), width=WIDTH, height=HEIGHT, stroke="white", grid_marks=True)
    first = 1
    for index, (label, copies) in enumerate(FACES):
        pg.Card(list(range(first, first + copies)), *face(label, colour(index / len(FACES))))
        first += copies
    pg.Save(directory=str(out.parent))


if __name__ == "__main__":
    main()
