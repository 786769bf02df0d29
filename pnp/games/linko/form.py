"""Linko's options as a form shows them."""

from pnp.games.form import FaceKind, FormWords
from pnp.games.linko.art.palette import colour_of
from pnp.text.language import Language
from pnp.variant.model import Variant, theme_keys
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_NAMES = {
    JOKER_NAME: Message("Jokers alone"),
    "draw": Message("From the deck or the row"),
    "from deck": Message("From the deck"),
    "from row": Message("From the row"),
    # Translators: points are given once, and not for each card.
    "score": Message("In all"),
    "per card": Message("For each card in the set"),
    "per joker": Message("For each joker in the set"),
}


def _idle(rules: Rules) -> dict[str, Message]:
    reasons: dict[str, Message] = {}
    if not rules["deck.jokers"]:
        keys = "setup.dealt_jokers", "turn.jokers_alone", "score.joker_in_hand"
        reasons |= dict.fromkeys(keys, Message("The pack has no jokers."))
    if not rules["setup.row"]:
        reasons["turn.refill"] = Message("There is no row.")
    if rules["snatch.keep"] in ("always", "bank"):
        reasons["snatch.victim"] = Message("Every snatched set is kept.")
    if (rules["snatch.keep"], rules["snatch.victim"]) == ("never", "take-back"):
        reasons["snatch.draws"] = Message("Every snatched set is taken back, so nobody draws for one.")
    for pair in (("end.final_round", "end.last_turns"), ("match.games", "match.points")):
        for key, other in (pair, pair[::-1]):
            if other in rules.changes():
                reasons[key] = Message("This does not go with {other}.", other=other)
    return reasons


def _faces(variant: Variant, language: Language) -> dict[str, FaceKind]:
    return {
        key: FaceKind(language.gettext("Joker"), colour_of(JOKER_NAME, variant.theme))
        if key == "joker"
        else FaceKind(key, colour_of(key, variant.theme))
        for key in theme_keys(variant.game, variant.rules)
    }


FORM = FormWords(
    sections={
        "deck": Message("What you need"),
        "setup": Message("Set-up"),
        "teams": Message("Set-up"),
        "turn": Message("Your turn"),
        "snatch": Message("Snatching"),
        "end": Message("The end of the game"),
        "score": Message("Scoring"),
        "match": Message("The match"),
    },
    choices={
        "turn.refill": {"after": Message("After all draws"), "each": Message("After each draw")},
        "snatch.value": {
            "higher": Message("The higher one"),
            "higher-or-equal": Message("The higher one, or an equal one"),
            "lower": Message("The lower one"),
        },
        "snatch.count": {"same": Message("Only the same size"), "at-least": Message("The same size, or a larger one")},
        "snatch.victims": {
            "all": Message("Everyone whom you beat"),
            "left": Message("Only the next player"),
            "one": Message("One whom you beat, of your choice"),
        },
        "snatch.keep": {
            "choice": Message("The snatcher decides"),
            "always": Message("It is always kept"),
            "never": Message("It is never kept"),
            "bank": Message("It goes under the snatcher's stack, and scores"),
        },
        "snatch.victim": {
            "choice": Message("Its owner decides"),
            "take-back": Message("Its owner takes it back"),
            "redraw": Message("Its owner discards it, and draws"),
        },
        "snatch.draws": {"all": Message("One for each card")},
        "score.ties": {"shared": Message("The win is shared"), "fewest-in-hand": Message("The smaller hand wins")},
        "match.games": {"each": Message("One for each player")},
    },
    helps={
        "deck.copies": Message("One number for all values, or one for each value, with commas between."),
        "turn.jokers_alone": Message("Jokers may be played without a number card."),
        "snatch.value": Message("Jokers alone beat every number."),
        "match.games": Message("Their scores are added up. The start moves left."),
        "turn.refill": None,
        "snatch.count": None,
        "snatch.victims": None,
        "snatch.keep": None,
        "snatch.victim": None,
        "score.ties": None,
    },
    idle=_idle,
    faces=_faces,
    names=lambda _variant, _language: _NAMES,
    # Most house rules are about one value, and a condition is easier to remove than to find.
    new_rule={"value": 2},
)
