"""The options of Cool Runnings as a form shows them."""

from pnp.games.cool_runnings.art.brush import colour_of
from pnp.games.cool_runnings.sentences import attack_names
from pnp.games.form import AttackField, FaceKind, FormWords
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.vocabulary import USUAL_COST, USUAL_MELTS

_MOVES = Message("The move on each card, with commas between. A minus moves back.")
_MELTS = Message("Per cent of a fresh cube that an attack is assumed to melt.")
_COSTS = Message("Tokens that an attack takes in the dry game.")


def _idle(rules: Rules) -> dict[str, Message]:
    if rules["ice.dry"]:
        return dict.fromkeys(("ice.minutes", "ice.attacks"), Message("The dry game has no real ice."))
    return dict.fromkeys(("dry.tokens", "dry.costs", "dry.loss"), Message("Only the dry game has tokens."))


def _faces(variant: Variant, language: Language) -> dict[str, FaceKind]:
    names = attack_names(variant, language)
    return {key: FaceKind(names.get(key, key), colour_of(key, variant.theme)) for key in (*ATTACKS, "back")}


def _names(variant: Variant, language: Language) -> dict[str, str | Message]:
    return {
        **attack_names(variant, language),
        "start": Message("the start"),
        "plain": Message("a plain space"),
        "number": Message("a number space"),
        "lava": Message("a lava space"),
        "ice": Message("an ice space"),
    }


FORM = FormWords(
    sections={
        "deck": Message("What you need"),
        "setup": Message("Set-up"),
        "teams": Message("Set-up"),
        "track": Message("The track"),
        "turn": Message("Your turn"),
        "ice": Message("Attacking"),
        "dry": Message("Attacking"),
        "spaces": Message("Special spaces"),
    },
    choices={
        "track.finish": {
            "cross": Message("Any move may cross it"),
            "exact": Message("Only an exact move reaches it"),
            "bounce": Message("A move that is too long bounces back"),
        },
        "track.occupied": {
            "skip": Message("They are skipped"),
            "bump": Message("The other piece goes back to the start"),
            "share": Message("Pieces share them"),
        },
        "spaces.ice": {
            "shield": Message("They shield a piece"),
            "uncounterable": Message("They shield it, and its attacks cannot be countered"),
            "off": Message("They are plain spaces"),
        },
    },
    helps={
        **{f"deck.{attack}": _MOVES for attack in ATTACKS},
        "track.layouts": Message(
            "One line for each tile. A space is a dot, a number such as +2 or -1, or the word {words:or}.",
            words=["lava", "ice"],
        ),
        "turn.move_others": Message("A card may move another player's piece."),
        "spaces.numbers": Message("A number on the track moves the piece that lands there."),
        "spaces.lava": Message("The track has lava spaces."),
        "ice.attacks": _MELTS,
        "ice.dry": Message("Play with printed ice tokens in place of cubes."),
        "dry.costs": _COSTS,
        "track.finish": None,
        "track.occupied": None,
        "spaces.ice": None,
    },
    idle=_idle,
    faces=_faces,
    names=_names,
    entries={"ice.attacks": ATTACKS, "dry.costs": ATTACKS},
    attack_fields={
        "moves": AttackField(Message("Its cards"), _MOVES, (-1, 1, 2, 3)),
        "melts": AttackField(Message("What it melts"), _MELTS, USUAL_MELTS),
        "cost": AttackField(Message("What it takes"), _COSTS, USUAL_COST),
    },
    # A hand is filled up after each turn, so a card that is drawn would change nothing.
    new_rule={"when": "hit", "do": "move 1"},
)
