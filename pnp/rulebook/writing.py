"""Writing a variant's rulebook."""

from dataclasses import replace

from pnp._version import __version__
from pnp.games import edition
from pnp.paper.press import Press
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.material import Manuscript
from pnp.rulebook.template import render
from pnp.text.language import own_direction
from pnp.variant.model import Variant, player_range

_CHART_WIDTH = 170.0


def write_manuscript(variant: Variant, press: Press, minutes: int | None, poker: PokerMapping | None) -> Manuscript:
    """With a poker mapping, the rulebook is for ordinary cards."""
    game, language = edition(variant.game), press.language
    material = game.rulebook_material(variant, press, poker)
    if poker:
        chart = game.poker_chart(variant, press, poker, _CHART_WIDTH)
        material = replace(material, figures={**material.figures, "poker-chart": chart})
    notes = [line.strip() for line in variant.note(language.code).splitlines()]
    context = {
        "title": press.printed_title,
        "notes": [own_direction(language, note) for note in notes if note],
        "rules": dict(variant.rules),
        "changes": list(variant.changes),
        "players": list(variant.players),
        "player_range": player_range(variant.players),
        "minutes": minutes,
        "poker": poker is not None,
        "figures": list(material.figures),
        "validated": press.validated,
        "translator": language.translator,
        "model_made": language.model_made,
        "version": __version__,
        **material.facts,
    }
    return Manuscript(render(f"{variant.game.name}.md.j2", press, context), material, press)
