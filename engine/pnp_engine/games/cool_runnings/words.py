"""The numbers by which the kernels know the words of the house rules."""

from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY

AT_START, AT_TURN, AT_INSTEAD, AT_MOVE, AT_LAND, AT_THREAT, AT_HIT, AT_COUNTER = VOCABULARY.event_codes(
    "start", "turn", "instead", "move", "land", "threat", "hit", "counter"
)

DO_DRAW, DO_DISCARD, DO_GIVE, DO_TAKE, DO_SWAP, DO_ROTATE = VOCABULARY.step_codes(
    "draw", "discard", "give", "take", "swap", "rotate"
)
DO_SKIP, DO_AGAIN, DO_REVERSE, DO_BLOCK = VOCABULARY.step_codes("skip", "again", "reverse", "block")
DO_MOVE, DO_SUFFER, DO_TRADE_PLACES, DO_TRADE_CUBES, DO_MELT, DO_FREEZE = VOCABULARY.step_codes(
    "move", "suffer", "trade places", "trade cubes", "melt", "freeze"
)

ITS_ATTACK, ITS_STEPS, ITS_SPACE, ITS_HAND, ITS_SEAT, ITS_ROUND = VOCABULARY.fact_codes(
    "attack", "steps", "space", "hand", "seat", "round"
)
MOST_PROGRESS, MOST_HAND, FEWEST_PROGRESS, FEWEST_HAND = VOCABULARY.fact_codes(
    "most progress", "most hand", "fewest progress", "fewest hand"
)
FACT_COUNT = len(VOCABULARY.facts)

ON_START, ON_PLAIN, ON_NUMBER, ON_LAVA, ON_ICE = map(
    VOCABULARY.condition("space").words.index, ("start", "plain", "number", "lava", "ice")
)
