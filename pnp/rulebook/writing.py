"""Writing a variant's rulebook."""

from pnp._version import __version__
from pnp.paper.press import Press
from pnp.rulebook.completeness import Completeness
from pnp.rulebook.folder import TemplateFolder
from pnp.rulebook.material import Manuscript, Material
from pnp.rulebook.template import render
from pnp.text.language import own_direction
from pnp.variant.model import Variant, player_range


def write_manuscript(
    variant: Variant,
    press: Press,
    material: Material,
    minutes: int | None,
    templates: TemplateFolder | None,
    code: str = "",
) -> Manuscript:
    language = press.language
    notes = [line.strip() for line in variant.note(language.code).splitlines()]
    completeness = Completeness(variant.rules, material.facts["house"])
    context = {
        "title": press.printed_title,
        "notes": [own_direction(language, note) for note in notes if note],
        "rules": dict(variant.rules),
        "changes": list(variant.changes),
        "players": list(variant.players),
        "player_range": player_range(variant.players),
        "minutes": minutes,
        "poker": press.settings.poker,
        "figures": list(material.figures),
        "validated": press.validated,
        "translator": language.translator,
        "model_made": language.model_made,
        "version": __version__,
        # A template gets a deep copy of all this, and a bound method would take its object along.
        "explains_format": lambda number: completeness.explains_format(number),
        **material.facts,
    }
    name = f"{variant.game.name}.md.j2"
    markdown = render(name, press, context, templates)
    if templates:
        completeness.check(markdown, templates, name)
    return Manuscript(markdown, material, press, templates, code)
