"""The words of Linko's house rules."""

from pnp_engine.core.house.vocabulary import ConditionWord, EventWord, StepWord, Vocabulary
from pnp_engine.core.options import MAX_POINTS
from pnp_engine.games.linko.options import MAX_PLAYERS, MAX_VALUES

# How records and people write a joker.
JOKER_NAME = "X"

_WITH_A_SET = ("play", "threat", "snatch", "miss", "scoring-set")
_CONTESTS = ("hand", "stack", "snatches", "set")

VOCABULARY = Vocabulary(
    events=(
        EventWord("start", "After set-up and passing, for each player in seat order."),
        EventWord("turn", "Your turn has begun, and you have not yet played."),
        EventWord("instead", "You may do this in place of playing. That is your turn."),
        EventWord("play", "Your set is on your stack, and has not yet snatched."),
        EventWord("threat", "The rival is about to snatch your top set.", has_rival=True),
        EventWord("snatch", "You have snatched the rival's set, and it is settled.", has_rival=True),
        EventWord("miss", "Your set snatched nothing, and you hold cards. Before a free draw."),
        EventWord("scoring-set", "At the end, for each set in your stack, from the bottom up.", only=("score",)),
        EventWord("scoring", "At the end, for each player in seat order.", only=("score",)),
    ),
    default_event="play",
    conditions=(
        ConditionWord(
            "value",
            "numbers",
            'The value of the set. Jokers alone are "X", and a run has none.',
            (JOKER_NAME,),
            _WITH_A_SET,
            low=1,
            high=MAX_VALUES,
        ),
        ConditionWord("size", "numbers", "The cards in the set.", events=_WITH_A_SET),
        ConditionWord("jokers", "numbers", "The jokers in the set.", events=_WITH_A_SET),
        ConditionWord("run", "flag", "Whether the set is a run.", events=_WITH_A_SET),
        ConditionWord("hand", "numbers", "The cards in your hand."),
        ConditionWord("stack", "numbers", "The cards in your stack, banked ones included."),
        ConditionWord("snatches", "numbers", "The snatches that you have made."),
        ConditionWord("seat", "numbers", "Your place at the deal. The starting player is 1.", low=1, high=MAX_PLAYERS),
        ConditionWord("round", "numbers", "The turns that you have begun, this one and extra ones included."),
        ConditionWord(
            "most", "contest", "You alone have the most of this. set is the size of your largest set.", _CONTESTS
        ),
        ConditionWord("fewest", "contest", "You alone have the fewest of this.", _CONTESTS),
    ),
    steps=(
        StepWord(
            "draw",
            "WHO draw N",
            "This many draws, and then the row is refilled.",
            endings=("from deck", "from row"),
            needs={"from row": "setup.row"},
        ),
        StepWord("discard", "WHO discard N", "They choose this many cards of their hand, and discard them."),
        StepWord(
            "score",
            "WHO score N",
            "Points, which may be negative, and are kept whatever becomes of the set.",
            low=-MAX_POINTS,
            high=MAX_POINTS,
            endings=("per card", "per joker"),
            ending_events=_WITH_A_SET,
            optional=False,
        ),
        StepWord("skip", "WHO skip", "They miss their next turn. Two skips count as one.", optional=False),
        StepWord(
            "drop",
            "WHO drop",
            "Their top set is discarded, unless it is protected. They draw nothing.",
            who=("next", "rival", "anyone", "others"),
            optional=False,
        ),
        StepWord("give", "give N to WHOM", "You choose this many cards of your hand, and hand them over face down."),
        StepWord("take", "take N from WHOM", "You take this many cards from their hand, at random."),
        StepWord("swap", "swap with WHOM", "You exchange hands, unless either is empty."),
        StepWord("rotate", "rotate", "Every hand goes to the next player, unless one is empty."),
        StepWord(
            "exchange",
            "exchange",
            "You take a place of the row, and put a card of your hand there.",
            needs={"": "setup.row"},
        ),
        StepWord(
            "again",
            "again",
            "You take an extra turn, unless you are out. Two count as one.",
            events=("turn", "instead", "play", "snatch", "miss"),
        ),
        StepWord("reverse", "reverse", "The direction of play turns round."),
        StepWord("invert", "invert", "The order of the numbers is turned round, until the next invert."),
        StepWord("refresh", "refresh", "The whole row is discarded, and then refilled.", needs={"": "setup.row"}),
        StepWord("protect", "protect", "This set cannot be snatched.", events=("play",), optional=False),
        StepWord("block", "block", "The snatch does not happen.", events=("threat",)),
        StepWord("forbid", "forbid", "Such a set may not be played.", events=("play",), optional=False, alone=True),
        StepWord("end", "end", "The game ends at once, and is scored."),
    ),
    card_events={
        "play": "You may add one to the set that you lay. It is no part of the set.",
        "instead": "Alone, in place of a set. That is your turn.",
        "threat": "In answer to a snatch: one card, and never your last.",
    },
)
