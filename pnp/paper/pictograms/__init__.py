"""A pictogram for each step of a house rule. Each fits a disc `ACROSS` units wide about (0, 0)."""

from pnp.paper.pictograms.painting import pictogram, sign
from pnp.paper.pictograms.scenes import ACROSS, ATTACK, BACKWARDS, SCENES, TEXT

__all__ = ["ACROSS", "ATTACK", "BACKWARDS", "SCENES", "TEXT", "pictogram", "sign"]
