"""The sentence for each of Cool Runnings' own steps."""

from collections.abc import Mapping

from pnp.rulebook.house import shared_step
from pnp.text.language import Language
from pnp_engine.core.house.parts import Step


def step_sentence(step: Step, language: Language, attack_names: Mapping[str, str], dry: bool) -> str:
    match step.verb:
        case "block":
            return language.gettext("The attack is stopped.")
        case "move":
            by_player = (_back if step.amount < 0 else _forward)(abs(step.amount), language)
        case "suffer":
            by_player = _suffer(attack_names[step.ending], language)
        case "melt":
            by_player = _melt(step.amount, language)
        case "freeze":
            by_player = _freeze(step.amount, language)
        case "trade places":
            by_player = _trade_places(language)
        case "trade cubes":
            by_player = _trade_tokens(language) if dry else _trade_cubes(language)
        case _:
            return shared_step(step, language)
    return by_player[step.who]


def _forward(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("Move your piece {count} space forward.", "Move your piece {count} spaces forward.", count),
        "next": ngettext(
            "Move the next player's piece {count} space forward.",
            "Move the next player's piece {count} spaces forward.",
            count,
        ),
        "rival": ngettext(
            "Move your rival's piece {count} space forward.", "Move your rival's piece {count} spaces forward.", count
        ),
        "anyone": ngettext(
            "Move the piece of an opponent of your choice {count} space forward.",
            "Move the piece of an opponent of your choice {count} spaces forward.",
            count,
        ),
        "others": ngettext(
            "Move each opponent's piece {count} space forward.",
            "Move each opponent's piece {count} spaces forward.",
            count,
        ),
        "all": ngettext("Move every piece {count} space forward.", "Move every piece {count} spaces forward.", count),
    }


def _back(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("Move your piece {count} space back.", "Move your piece {count} spaces back.", count),
        "next": ngettext(
            "Move the next player's piece {count} space back.",
            "Move the next player's piece {count} spaces back.",
            count,
        ),
        "rival": ngettext(
            "Move your rival's piece {count} space back.", "Move your rival's piece {count} spaces back.", count
        ),
        "anyone": ngettext(
            "Move the piece of an opponent of your choice {count} space back.",
            "Move the piece of an opponent of your choice {count} spaces back.",
            count,
        ),
        "others": ngettext(
            "Move each opponent's piece {count} space back.", "Move each opponent's piece {count} spaces back.", count
        ),
        "all": ngettext("Move every piece {count} space back.", "Move every piece {count} spaces back.", count),
    }


def _suffer(attack: str, language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "you": _("The “{attack}” attack hits you.", attack=attack),
        "next": _("The “{attack}” attack hits the next player.", attack=attack),
        "rival": _("The “{attack}” attack hits your rival.", attack=attack),
        "anyone": _("The “{attack}” attack hits an opponent of your choice.", attack=attack),
        "others": _("The “{attack}” attack hits each opponent.", attack=attack),
        "all": _("The “{attack}” attack hits every player.", attack=attack),
    }


def _melt(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("You lose {count} ice point.", "You lose {count} ice points.", count),
        "next": ngettext(
            "The next player loses {count} ice point.", "The next player loses {count} ice points.", count
        ),
        "rival": ngettext("Your rival loses {count} ice point.", "Your rival loses {count} ice points.", count),
        "anyone": ngettext(
            "An opponent of your choice loses {count} ice point.",
            "An opponent of your choice loses {count} ice points.",
            count,
        ),
        "others": ngettext("Each opponent loses {count} ice point.", "Each opponent loses {count} ice points.", count),
        "all": ngettext("Every player loses {count} ice point.", "Every player loses {count} ice points.", count),
    }


def _freeze(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("You get {count} ice point back.", "You get {count} ice points back.", count),
        "next": ngettext(
            "The next player gets {count} ice point back.", "The next player gets {count} ice points back.", count
        ),
        "rival": ngettext("Your rival gets {count} ice point back.", "Your rival gets {count} ice points back.", count),
        "anyone": ngettext(
            "An opponent of your choice gets {count} ice point back.",
            "An opponent of your choice gets {count} ice points back.",
            count,
        ),
        "others": ngettext(
            "Each opponent gets {count} ice point back.", "Each opponent gets {count} ice points back.", count
        ),
        "all": ngettext(
            "Every player gets {count} ice point back.", "Every player gets {count} ice points back.", count
        ),
    }


def _trade_places(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "next": _("Your piece changes places with the next player's piece."),
        "rival": _("Your piece changes places with your rival's piece."),
        "anyone": _("Your piece changes places with the piece of an opponent of your choice."),
    }


def _trade_cubes(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "next": _("Swap ice cubes with the next player."),
        "rival": _("Swap ice cubes with your rival."),
        "anyone": _("Swap ice cubes with an opponent of your choice."),
    }


def _trade_tokens(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "next": _("Swap all your ice tokens with the next player."),
        "rival": _("Swap all your ice tokens with your rival."),
        "anyone": _("Swap all your ice tokens with an opponent of your choice."),
    }
