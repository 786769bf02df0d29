"""The words of Cool Runnings' house rules."""

from pnp_engine.core.house.vocabulary import ConditionWord, EventWord, StepWord, Vocabulary
from pnp_engine.core.options import Kind, Option
from pnp_engine.games.cool_runnings.options import ATTACKS, MAX_CARDS_AN_ATTACK, MAX_MOVE, MAX_PLAYERS

# What a new attack takes, where its card does not say.
USUAL_MELTS, USUAL_COST = 10, 3

_CONTESTS = ("progress", "hand")


def _moves(key: str, typed: object) -> tuple[int, ...]:
    option = Option(key, Kind.NUMBERS, (1, 2, -1), "", "", low=-MAX_MOVE, high=MAX_MOVE, longest=MAX_CARDS_AN_ATTACK)
    moves = option.checked(typed)
    assert isinstance(moves, tuple)
    return tuple(map(int, moves))


def _up_to(high: int, usual: int, key: str, typed: object) -> int:
    number = Option(key, Kind.NUMBER, usual, "", "", high=high).checked(typed)
    assert isinstance(number, int)
    return number


VOCABULARY = Vocabulary(
    events=(
        EventWord("start", "After set-up, for each player in seat order."),
        EventWord("turn", "Your turn has begun, and you have not yet played."),
        EventWord("instead", "You may do this in place of playing a card. That is your turn."),
        EventWord("move", "You have played a card to move the rival's piece, or your own.", has_rival=True),
        EventWord("land", "Your piece has come to rest, whoever moved it."),
        EventWord("threat", "The rival's attack is about to hit you.", has_rival=True),
        EventWord("hit", "Your attack has hit the rival.", has_rival=True),
        EventWord("counter", "You have countered the rival's attack.", has_rival=True),
    ),
    default_event="move",
    conditions=(
        ConditionWord(
            "attack",
            "words",
            "The attack on the card.",
            ATTACKS,
            ("move", "threat", "hit", "counter"),
            names_attacks=True,
        ),
        ConditionWord(
            "steps",
            "numbers",
            "The move on the card. A minus moves back.",
            events=("move", "land"),
            low=-MAX_MOVE,
            high=MAX_MOVE,
        ),
        ConditionWord("space", "words", "Where your piece stands.", ("start", "plain", "number", "lava", "ice")),
        ConditionWord("hand", "numbers", "The cards in your hand."),
        ConditionWord("seat", "numbers", "Your place at the deal. The starting player is 1.", low=1, high=MAX_PLAYERS),
        ConditionWord("round", "numbers", "The turns that you have begun, this one and extra ones included."),
        ConditionWord("most", "contest", "Of those still racing, you alone have the most of this.", _CONTESTS),
        ConditionWord("fewest", "contest", "Of those still racing, you alone have the least of this.", _CONTESTS),
    ),
    steps=(
        StepWord("draw", "WHO draw N", "They draw this many cards."),
        StepWord("discard", "WHO discard N", "They choose this many cards of their hand, and discard them."),
        StepWord("skip", "WHO skip", "They miss their next turn. Two skips count as one.", optional=False),
        StepWord("give", "give N to WHOM", "You choose this many cards of your hand, and hand them over face down."),
        StepWord("take", "take N from WHOM", "You take this many cards from their hand, at random."),
        StepWord("swap", "swap with WHOM", "You exchange hands."),
        StepWord("rotate", "rotate", "Every hand goes to the next player."),
        StepWord(
            "again",
            "again",
            "You take the next turn. Two count as one.",
            events=("turn", "instead", "move", "land", "hit", "counter"),
        ),
        StepWord("reverse", "reverse", "The direction of play turns round."),
        StepWord("block", "block", "The attack does not hit.", events=("threat",)),
        StepWord(
            "move", "WHO move N", "Their piece moves as by a card. A minus moves back.", low=-MAX_MOVE, high=MAX_MOVE
        ),
        StepWord(
            "suffer",
            "WHO suffer WORD",
            "This attack hits their cube, and cannot be countered.",
            endings=ATTACKS,
            names_attacks=True,
        ),
        StepWord("trade places", "trade places with WHOM", "Your pieces change places."),
        StepWord("trade cubes", "trade cubes with WHOM", "You exchange your cubes, or your tokens."),
        StepWord("melt", "WHO melt N", "They lose this many tokens. For the dry game.", needs={"": "ice.dry"}),
        StepWord("freeze", "WHO freeze N", "They get this many tokens back. For the dry game.", needs={"": "ice.dry"}),
    ),
    card_events={
        "instead": "In place of a card for its attack or its move. That is your turn.",
        "threat": "In answer to an attack, in place of a counter.",
    },
    taken_names=ATTACKS,
    attack_keys={
        "moves": _moves,
        "melts": lambda key, typed: _up_to(100, USUAL_MELTS, key, typed),
        "cost": lambda key, typed: _up_to(9, USUAL_COST, key, typed),
    },
)
