"""Table positions for the house rules, in the notation of `position_script`, with outcomes worked out from the rules.

Unless a position says otherwise, the row is "1 2" and the deck "3 4 5 6 7 8".
"""

from tests.engine.linko.position_script import position, rule, special

BANK = {"snatch.keep": "bank", "snatch.draws": 0}  # A snatch that asks nobody anything.
LAST_PLAY = {"end.last_play_snatches": True}
FREE_DRAW = {"turn.free_draw": True}
RESHUFFLE = {"deck.reshuffle": True}
ONLY_RULES_SCORE = {"score.played": 0, "score.in_hand": 0}
RUNS = {"turn.runs": 2}
TEAMS = {"teams.count": 2}
SHIELD = special("shield", "block", when="threat")

TWO = "5 5 9 | 7 7 9"
THREE = "5 5 9 | 4 4 9 | 3 3 9"
FOUR = "5 5 9 | 4 4 9 | 3 3 9 | 2 2 9"

EVENTS = [
    position(
        "start fires in seat order, even once reversed",
        THREE,
        rule(["reverse", "draw 1"], when="start"),
        "0 draw deck; 1 draw deck; 2 draw deck",
        {"hands": "3 5 5 9 | 4 4 4 9 | 3 3 5 9", "asks": "0 play"},
        "0 play 5",
        {"asks": "2 play"},
    ),
    position(
        "start follows passing",
        TWO,
        rule("discard 1", when="start", seat=1) | {"setup.pass": 1},
        "0 give 9; 1 give 7",
        {"asks": "0 discard: 5, 7"},
    ),
    position(
        "turn comes before the play",
        TWO,
        rule("draw 1", when="turn"),
        "0 draw deck",
        {"asks": "0 play: 3, 5, 5 5, 9"},
        "0 play 3",
        {"asks": "1 draw"},
    ),
    position(
        "instead is a whole turn",
        TWO,
        rule("score 2", when="instead") | rule("score 9", "m", when="miss") | FREE_DRAW,
        {"asks": "0 play: 5, 5 5, 9, instead r"},
        "0 play instead r",
        {"scores": [-1, -3], "asks": "1 play", "turns": 1},
    ),
    position(
        "instead is read after turn",
        TWO,
        rule("score 1", when="instead", hand=4) | rule("draw 1", "t", when="turn", seat=1),
        "0 draw deck",
        {"asks": "0 play: 3, 5, 5 5, 9, instead r"},
        "0 play 3",
        {"asks": "1 play: 7, 7 7, 9"},
    ),
    position(
        "play comes before the snatch",
        TWO,
        rule("draw 1", value=7),
        "0 play 5; 1 play 7",
        {"stacks": "5 | 7"},
        "1 draw deck",
        {"asks": "1 keep"},
    ),
    position(
        "threat fires for the owner, with their set",
        TWO,
        rule("score 10 per card", when="threat", value=5) | ONLY_RULES_SCORE,
        "0 play 5 5; 1 play 7 7",
        {"scores": [20, 0], "asks": "1 keep"},
    ),
    position(
        "snatch fires once it is settled",
        TWO,
        rule("discard 1", when="snatch"),
        "0 play 5; 1 play 7; 1 keep yes; 0 draw deck",
        {"asks": "1 discard: 5, 7, 9"},
    ),
    position(
        "snatch fires for a set taken back",
        TWO,
        rule("score 4", when="snatch") | rule("score 9", "m", when="miss", seat=2) | ONLY_RULES_SCORE,
        "0 play 5; 1 play 7; 1 keep no; 0 take_back yes",
        {"scores": [0, 4]},
    ),
    position(
        "miss comes before the free draw",
        TWO,
        rule("discard 1", when="miss") | FREE_DRAW,
        "0 play 5; 0 discard 9",
        {"asks": "0 draw: 1, 2, deck, none"},
    ),
    position("miss needs cards in hand", "5 | 7", rule("draw 1", when="miss") | LAST_PLAY, "0 play 5", {"end": "hand"}),
    position(
        "scoring-set goes from the bottom up",
        "5 5 9 | 7 7 7 8",
        rule("score 10 per card", when="scoring-set", once="player") | ONLY_RULES_SCORE,
        "0 play 5 5; 1 play 7 7 7; 0 play 9",
        {"end": "hand", "scores": [20, 30]},
    ),
    position(
        "scoring goes in seat order",
        "5 5 | 7",
        rule("score 5", when="scoring", once="game") | ONLY_RULES_SCORE,
        "0 play 5",
        {"scores": [5, 0]},
        "1 play 7",
        {"end": "hand", "scores": [5, 0], "winners": [0]},
    ),
    position(
        "scoring counts in an unfinished game, and skipped turns do not",
        TWO,
        rule("next skips", when="instead") | rule("score 7", "s", when="scoring", seat=2),
        "; ".join(["0 play instead r"] * 999),
        {"end": None},
        "0 play instead r",
        {"end": "unfinished", "scores": [-3, 4], "winners": [], "turns": 1000},
    ),
]

GOING_OUT = [
    position(
        "going out only scores",
        "5 | 7",
        rule(["draw 1", "score 3", "anyone scores 1", "end"]),
        "0 play 5; 0 choose 1",
        {"end": "hand", "scores": [4, 0]},
    ),
    position(
        "going out protects",
        "5 | 7 9",
        rule("protect", value=5) | {"end.last_turns": True},
        "0 play 5; 1 play 7",
        {"end": "hand", "stacks": "5 | 7"},
    ),
    position(
        "going out with a card only scores",
        "5 gift | 7",
        special("gift", ["draw 1", "score 2"]),
        "0 play 5 + gift",
        {"end": "hand", "scores": [3, -1], "discards": "gift"},
    ),
    position(
        "going out with a card alone only scores",
        "gift | 7",
        special("gift", ["draw 1", "score 2"], when="instead"),
        "0 play + gift",
        {"end": "hand", "scores": [2, -1]},
    ),
    position(
        "going out does not use up a once",
        "5 | 5 9",
        rule("draw 1", once="game") | {"end.last_turns": True},
        "0 play 5; 1 play 5",
        {"asks": "1 draw"},
    ),
    position(
        "a last play that acts can keep you in",
        "5 | 7",
        rule("draw 1") | LAST_PLAY,
        "0 play 5; 0 draw deck",
        {"end": None, "asks": "1 play"},
    ),
    position(
        "you are not out if the game ends first",
        "5 | 7",
        rule("end") | LAST_PLAY | {"score.going_out": 10},
        "0 play 5",
        {"end": "rule", "scores": [1, -1]},
    ),
]

SNATCHES = [
    position(
        "a play rule turns the order of snatching",
        "3 9 | 2 9 | 7 9",
        rule("reverse", value=7),
        "0 play 3; 1 play 2; 2 play 7; 2 keep no",
        {"asks": "1 take_back"},
    ),
    position(
        "a snatch rule does not turn the order of snatching",
        "5 9 | 4 9 | 3 9 | 7 9",
        rule("reverse", when="snatch", once="game"),
        "0 play 5; 1 play 4; 2 play 3; 3 play 7; 3 keep no; 0 take_back yes",
        "3 keep no; 1 take_back yes; 3 keep no; 2 take_back yes",
        {"asks": "2 play"},
    ),
    position(
        "left follows the direction",
        "3 9 | 2 9 | 7 9",
        rule("reverse", value=7) | BANK | {"snatch.victims": "left"},
        "0 play 3; 1 play 2; 2 play 7",
        {"stacks": "3 | | 7"},
    ),
    position(
        "the sets are not compared again after a threat",
        TWO,
        rule("invert", when="threat"),
        "0 play 5; 1 play 7",
        {"asks": "1 keep"},
    ),
    position(
        "each comparison is made when its turn comes",
        "5 9 | 4 9 | 7 9",
        rule("invert", when="snatch") | BANK,
        "0 play 5; 1 play 4; 2 play 7",
        {"stacks": " | 4 | 7"},
    ),
    position(
        "a dropped set snatches as it was laid",
        "5 9 | 4 9 | 7 9",
        rule("rival drops", when="threat") | BANK,
        "0 play 5; 1 play 4; 2 play 7",
        {"stacks": " | | ", "banked": " | | 4 5", "discards": "7"},
    ),
    position(
        "a set that drop uncovers is snatched",
        "5 9 9 9 | 1 7 9",
        rule("next drops", value=7) | BANK,
        "0 play 5; 1 play 1; 0 play 9 9; 1 play 7",
        {"stacks": " | 1, 7", "banked": " | 5", "discards": "9 9"},
    ),
    position(
        "a snatch rule uncovers a set in time",
        "5 5 9 | 4 12 12 13 | 2 7 9",
        rule("others drop", when="snatch", once="game", seat=3)
        | BANK
        | rule("protect", "p", value=2)
        | rule("block", "b", when="threat", rival_seat=1),
        "0 play 5; 1 play 4; 2 play 2; 0 play 5; 1 play 12 12; 2 play 7",
        {"stacks": " | | 2, 7", "banked": " | | 4 5", "discards": "5 12 12"},
    ),
    position(
        "a snatch counts once it cannot be blocked",
        TWO,
        rule("score 1", when="threat", rival_snatches=0)
        | rule("score 2", "s", when="snatch", snatches=1)
        | BANK
        | ONLY_RULES_SCORE,
        "0 play 5; 1 play 7",
        {"scores": [1, 2]},
    ),
    position(
        "the ghost's group is a snatch that fires no rule",
        TWO,
        {"setup.ghost": 1}
        | rule("score 9", when="snatch")
        | rule("score 7", "m", when="miss")
        | rule("score 1", "s", when="scoring", snatches=1)
        | ONLY_RULES_SCORE,
        "0 play 5; 0 ghost 3",
        {"scores": [1, 0], "ghost": "4", "asks": "1 play"},
    ),
]


def _scores_of(name, hands, keys, moves, scores, rules=()):
    """A position in which only the rule scores, one point each time that it fires."""
    return position(
        name, hands, rule("score 1", **keys) | ONLY_RULES_SCORE | BANK | dict(rules), moves, {"scores": scores}
    )


def _rival(key, holds, fails):
    """The rival has seat 2, 3 cards in hand, a stack of 3 and the set "7 X", and is in round 2 with no snatch."""
    rules = rule("score 1", when="threat", **{f"rival_{key}": holds}) | rule(
        "score 10", "no", when="threat", **{f"rival_{key}": fails}
    )
    return position(
        f"rival.{key}",
        "9 9 9 5 5 13 | 1 7 X 8 8 8",
        rules | ONLY_RULES_SCORE,
        "0 play 9 9 9; 1 play 1; 0 play 5 5; 1 play 7 X",
        {"scores": [1, 0]},
    )


CONDITIONS = [
    _scores_of("value", "7 X 9 | 8 9", {"value": 7}, "0 play 7 X; 1 play 8", [1, 0]),
    _scores_of(
        "value in a list",
        "11 9 | 8 9 | 3 9 | 1 9",
        {"value": [11, "2-4"]},
        "0 play 11; 1 play 8; 2 play 3; 3 play 1",
        [1, 0, 1, 0],
    ),
    _scores_of("no range matches jokers", "X 9 | 13 9", {"value": "5+"}, "0 play X; 1 play 13", [0, 1]),
    _scores_of("X matches jokers alone", "X 9 | 5 X 9", {"value": "X"}, "0 play X; 1 play 5 X", [1, 0]),
    _scores_of("a run matches no value", "4 5 9 | 5 9", {"value": "1+"}, "0 play 4 5; 1 play 5", [0, 1], rules=RUNS),
    _scores_of("size", "5 X 9 | 7 9", {"size": 2}, "0 play 5 X; 1 play 7", [1, 0]),
    _scores_of("jokers", "5 X 9 | 4 4 9", {"jokers": "1+"}, "0 play 5 X; 1 play 4 4", [1, 0]),
    _scores_of("run", "4 5 9 | 7 7 9", {"run": True}, "0 play 4 5; 1 play 7 7", [1, 0], rules=RUNS),
    _scores_of("no run", "4 5 9 | 7 X 9", {"run": False}, "0 play 4 5; 1 play 7 X", [0, 1], rules=RUNS),
    _scores_of("hand", TWO, {"hand": 1}, "0 play 5 5; 1 play 7", [1, 0]),
    _scores_of("stack", TWO, {"stack": 2}, "0 play 5 5; 1 play 7", [1, 0]),
    _scores_of("stack includes banked cards", TWO, {"when": "scoring", "stack": 2}, "0 play 5; 1 play 7", [0, 1]),
    _scores_of("snatches", TWO, {"when": "turn", "snatches": 1}, "0 play 5; 1 play 7; 0 play 5", [0, 1]),
    _scores_of("seat", THREE, {"when": "start", "seat": [1, 3]}, "0 play 5", [1, 0, 1]),
    _scores_of(
        "round includes extra turns",
        TWO,
        {"round": 2},
        "0 play 5; 0 play 9; 1 play 7",
        [1, 0],
        rules=rule("again", "a", value=5),
    ),
    _scores_of(
        "all conditions must hold", THREE, {"size": 2, "value": "4+"}, "0 play 5 5; 1 play 4; 2 play 3 3", [1, 0, 0]
    ),
    _scores_of("most hand", "5 5 5 | 4 4 4 | 3 3", {"when": "turn", "most": "hand"}, "0 play 5", [0, 1, 0]),
    _scores_of("fewest hand", "5 5 5 | 4 4 4 | 3 3", {"fewest": "hand"}, "0 play 5; 1 play 4 4", [0, 1, 0]),
    _scores_of("most stack", THREE, {"most": "stack"}, "0 play 5; 1 play 4; 2 play 3 3", [1, 0, 1]),
    _scores_of("fewest stack", THREE, {"when": "turn", "fewest": "stack"}, "0 play 5; 1 play 4", [0, 0, 1]),
    _scores_of("most snatches", TWO, {"when": "snatch", "most": "snatches"}, "0 play 5; 1 play 7; 0 play 9", [0, 1]),
    _scores_of("fewest snatches", TWO, {"when": "turn", "fewest": "snatches"}, "0 play 5; 1 play 7", [1, 0]),
    _scores_of("most set", "5 5 9 9 | 4 3 2 1", {"most": "set"}, "0 play 5 5; 1 play 4; 0 play 9", [2, 0]),
    _scores_of(
        "banked cards are no set", TWO, {"when": "scoring", "most": "set"}, "0 play 5; 1 play 7; 0 play 9", [1, 0]
    ),
    _scores_of("fewest set", TWO, {"when": "turn", "fewest": "set"}, "0 play 5", [0, 1]),
    _scores_of(
        "most counts your partner too",
        "5 5 5 | 4 4 | 3 3 3 | 2 2",
        {"when": "start", "most": "hand"},
        "0 play 5",
        [0] * 4,
        rules=TEAMS,
    ),
    _rival("value", 7, 5),
    _rival("size", 2, 1),
    _rival("jokers", 1, 0),
    _rival("run", False, True),
    _rival("hand", 3, 1),
    _rival("stack", 3, 5),
    _rival("snatches", 0, "1+"),
    _rival("seat", 2, 1),
    _rival("round", 2, 1),
    _rival("most", "hand", "stack"),
    _rival("fewest", "set", "hand"),
    _scores_of(
        "at snatch the rival's set is the lost one",
        TWO,
        {"when": "snatch", "value": 7, "rival_value": 5},
        "0 play 5; 1 play 7",
        [0, 1],
    ),
    _scores_of("once for each player", TWO, {"once": "player"}, "0 play 5; 1 play 7; 0 play 5", [1, 1]),
    _scores_of("once in all", TWO, {"once": "game"}, "0 play 5; 1 play 7", [1, 0]),
    _scores_of("a rule that is off", TWO, {"off": True}, "0 play 5", [0, 0]),
    position(
        "declining does not use up a once",
        TWO,
        rule("may draw 1", once="game"),
        "0 play 9; 0 may no; 1 play 7; 1 may yes; 1 draw deck; 0 play 5",
        {"asks": "1 play"},
    ),
    position(
        "a step to no effect uses up a once",
        TWO,
        rule("next drops", once="game"),
        "0 play 9; 1 play 7",
        {"stacks": "9 | 7"},
    ),
    position(
        "a used instead is not offered",
        TWO,
        rule("score 1", when="instead", once="game"),
        "0 play instead r",
        {"asks": "1 play: 7, 7 7, 9"},
    ),
    position(
        "conditions are read before any step",
        TWO,
        rule("draw 1") | rule("score 1", "was", hand=2) | rule("score 10", "now", hand=3) | ONLY_RULES_SCORE,
        "0 play 5; 0 draw deck",
        {"scores": [1, 0]},
    ),
    position(
        "rules go in their written order",
        TWO,
        rule("draw 1", "z") | rule("discard 1", "a"),
        "0 play 5; 0 draw deck",
        {"asks": "0 discard: 3, 5, 9"},
    ),
]

STEPS = [
    position(
        "draw refills after the last",
        TWO,
        rule("draw 2"),
        "0 play 5; 0 draw 1",
        {"asks": "0 draw: 2, deck"},
        "0 draw deck",
        {"row": "2, 4", "hands": "1 3 5 9 | 7 7 9"},
    ),
    position(
        "draw from the deck stops when it is empty",
        TWO,
        rule("draw 2 from deck"),
        "0 play 5",
        {"asks": "0 draw: deck"},
        "0 draw deck",
        {"asks": "1 play", "hands": "3 5 9 | 7 7 9"},
        deck="3",
    ),
    position(
        "draw from the row stops when it is empty",
        TWO,
        rule("draw 3 from row"),
        "0 play 5",
        {"asks": "0 draw: 1, 2"},
        "0 draw 1; 0 draw 2",
        {"asks": "1 play", "row": "3, 4"},
    ),
    position(
        "a draw can empty the supply",
        TWO,
        rule(["draw 3", "score 9"]),
        "0 play 5; 0 draw 1; 0 draw deck",
        {"end": "supply", "scores": [-3, -3]},
        row="1",
        deck="3",
    ),
    position(
        "all goes from you on, and refills for each",
        THREE,
        rule(["reverse", "all draw 1"]),
        "0 play 5; 0 draw 1",
        {"asks": "2 draw: 2, 3, deck"},
        "2 draw deck; 1 draw deck",
        {"asks": "2 play"},
    ),
    position(
        "others leaves out your partner",
        FOUR,
        rule("others discard 1") | TEAMS,
        "0 play 5; 1 discard 9; 3 discard 2",
        {"asks": "1 play", "discards": "2 9"},
    ),
    position(
        "all includes your partner",
        FOUR,
        rule("all score 2") | TEAMS | ONLY_RULES_SCORE,
        "0 play 5",
        {"scores": [2, 2, 2, 2]},
    ),
    position(
        "anyone is any opponent, after may",
        "5 5 9 | 4 | 3 3 9 | 2 2 9",
        rule("may take 1 from anyone") | TEAMS,
        "0 play 5",
        {"asks": "0 may: yes, no"},
        "0 may yes",
        {"asks": "0 choose: 1, 3"},
        "0 choose 1",
        {"asks": "1 play: 4"},
    ),
    position(
        "next is the neighbour who will be skipped",
        THREE,
        rule(["next skips", "next scores -2"]) | ONLY_RULES_SCORE,
        "0 play 5",
        {"scores": [0, -2, 0], "asks": "2 play"},
    ),
    position(
        "discard stops at the last card",
        TWO,
        rule("next discards 5"),
        "0 play 5",
        {"asks": "1 discard: 7, 9"},
        "1 discard 9; 1 discard 7",
        {"hands": "5 9 | 7", "asks": "1 play"},
    ),
    position(
        "a discard is reshuffled at once, but refills nothing",
        TWO,
        rule(["draw 1 from row", "draw 1 from row", "discard 1"], when="turn") | RESHUFFLE | FREE_DRAW,
        "0 draw 1; 0 draw 2; 0 discard 9; shuffle 9",
        {"row": "3", "discards": ""},
        "0 play 5; 0 draw none",
        {"row": "3", "asks": "1 draw: 3"},
        deck="3",
    ),
    position(
        "points are kept when the set is lost",
        "5 X X 9 | 7 7 7 9",
        rule(["score 2 per card", "score -10 per joker"], value=5) | BANK | ONLY_RULES_SCORE,
        "0 play 5 X X; 1 play 7 7 7",
        {"scores": [-14, 0], "stacks": " | 7 7 7"},
    ),
    position(
        "the first turn can be skipped",
        THREE,
        rule("skip", when="start", seat=1),
        {"asks": "1 play"},
        "1 play 4; 2 play 3",
        {"asks": "0 play"},
    ),
    position(
        "two skips count as one",
        TWO,
        rule(["next skips", "next skips"], value=9),
        "0 play 9; 0 play 5",
        {"asks": "1 play"},
    ),
    position("when all skip, play comes round again", THREE, rule("all skip"), "0 play 5", {"asks": "1 play"}),
    position(
        "an extra turn is never skipped",
        "9 5 5 | 2 2 2",
        rule(["skip", "again"], value=9),
        "0 play 9; 0 play 5; 1 play 2; 1 play 2",
        {"asks": "0 play"},
    ),
    position(
        "drop draws nothing",
        TWO,
        rule("anyone drops", value=7),
        "0 play 9; 1 play 7; 1 choose 0",
        {"stacks": " | 7", "discards": "9", "hands": "5 5 | 7 9", "asks": "0 play"},
    ),
    position(
        "drop spares a protected set",
        TWO,
        rule("protect", "p", value=9) | rule("next drops", value=7),
        "0 play 9; 1 play 7",
        {"stacks": "9 | 7"},
    ),
    position(
        "give stops at your last card",
        "5 5 9 X | 7",
        rule("give 3 to next"),
        "0 play 5",
        {"asks": "0 give: 5, 9, X"},
        "0 give X; 0 give 5",
        {"hands": "9 | 5 7 X", "asks": "1 play"},
    ),
    position(
        "take stops at their last card",
        "5 9 | 7 7 7",
        rule("take 3 from next"),
        "0 play 5; taken 7; taken 7",
        {"hands": "7 7 9 | 7", "asks": "1 play"},
    ),
    position("swap", TWO, rule("swap with rival", when="snatch") | BANK, "0 play 5; 1 play 7", {"hands": "7 9 | 5 9"}),
    position(
        "an empty hand stops swap, rotate and exchange",
        "5 | 7 9",
        rule(["swap with next", "rotate", "exchange"]) | LAST_PLAY,
        "0 play 5",
        {"hands": " | 7 9", "end": "hand"},
    ),
    position("rotate", THREE, rule("rotate"), "0 play 5", {"hands": "3 3 9 | 5 9 | 4 4 9"}),
    position(
        "rotate follows the direction", THREE, rule(["reverse", "rotate"]), "0 play 5", {"hands": "4 4 9 | 3 3 9 | 5 9"}
    ),
    position(
        "exchange takes even your last card",
        "5 9 | 7",
        rule("exchange"),
        "0 play 5",
        {"asks": "0 give: 9"},
        "0 give 9",
        {"asks": "0 draw: 1, 2"},
        "0 draw 2",
        {"hands": "2 | 7", "row": "1, 9"},
    ),
    position(
        "exchange takes a pair",
        TWO,
        rule("exchange", when="turn") | {"setup.ghost": 1},
        "0 give 9; 0 draw 1 13",
        {"hands": "1 5 5 13 | 7 7 9", "row": "2, 9"},
        deck="13 12 3",
    ),
    position(
        "may asks even where exchange has no row",
        TWO,
        rule("may exchange"),
        "0 play 5; 0 may yes",
        {"asks": "1 play"},
        row="",
    ),
    position(
        "two agains count as one", TWO, rule(["again", "again"], value=9), "0 play 9; 0 play 5", {"asks": "1 play"}
    ),
    position("no extra turn when you are out", "5 | 7", rule("again", when="turn"), "0 play 5", {"end": "hand"}),
    position("reverse", THREE, rule("reverse", value=5), "0 play 5; 2 play 3", {"asks": "1 play"}),
    position(
        "invert lasts until the next",
        "7 9 6 1 | 5 9 1",
        rule("invert", value=[6, 7]) | BANK,
        "0 play 7; 1 play 5",
        {"banked": " | 7"},
        "0 play 6",
        {"banked": "5 | 7"},
    ),
    position(
        "invert turns lower into higher",
        TWO,
        rule("invert", once="game") | BANK | {"snatch.value": "lower"},
        "0 play 5; 1 play 7",
        {"banked": " | 5"},
    ),
    position(
        "jokers stay best when inverted",
        "1 2 9 | X 9",
        rule("invert", once="game") | BANK,
        "0 play 1; 1 play X; 0 play 2",
        {"banked": " | 1", "stacks": "2 | X"},
    ),
    position(
        "ones still beat jokers when inverted",
        "X 9 | 1 9",
        rule("invert", once="game") | BANK | {"snatch.ones_beat_top": True},
        "0 play X; 1 play 1",
        {"banked": " | X"},
    ),
    position(
        "equal values still win when inverted",
        TWO,
        rule("invert", once="game") | BANK | {"snatch.value": "higher-or-equal"},
        "0 play 9; 1 play 9",
        {"banked": " | 9"},
    ),
    position(
        "invert holds for the ghost",
        TWO,
        rule("invert") | {"setup.ghost": 2},
        "0 play 5",
        {"asks": "0 ghost: 8"},
        "0 ghost 8",
        {"ghost": "3 4"},
        deck="3 8 4 6",
    ),
    position(
        "refresh makes no pairs",
        TWO,
        rule("refresh") | {"setup.ghost": 1},
        "0 play 5",
        {"row": "13, X", "discards": "1 2"},
        deck="12 13 X 4",
    ),
    position(
        "refresh can end the game",
        TWO,
        rule(["refresh", "refresh"]),
        "0 play 5",
        {"end": "supply", "discards": "1 2 3"},
        deck="3",
    ),
    position(
        "refresh discards the row at once",
        TWO,
        rule("refresh") | RESHUFFLE,
        "0 play 5; shuffle 1 1",
        {"row": "1, 3", "discards": ""},
        row="1 1",
        deck="3",
    ),
    position(
        "a protected set is safe once uncovered",
        "5 6 9 9 | 7 7 7 9",
        rule("protect", value=5) | rule("again", "a", value=7, round=2) | BANK,
        "0 play 5; 1 play 7; 0 play 6; 1 play 7; 1 play 7",
        {"stacks": "5 | 7, 7, 7"},
    ),
    position(
        "after a block the other steps and rules run, and it is a miss",
        TWO,
        rule(["block", "score 1"], when="threat")
        | rule("score 2", "t", when="threat")
        | rule("score 5", "m", when="miss", seat=2)
        | ONLY_RULES_SCORE,
        "0 play 5; 1 play 7",
        {"stacks": "5 | 7", "scores": [3, 5], "asks": "0 play"},
    ),
    position("forbid", TWO, rule("forbid", size="2+"), {"asks": "0 play: 5, 9"}),
    position("forbid reads the stack after the play", TWO, rule("forbid", stack=1), {"asks": "0 play: 5 5"}),
    position(
        "forbid reads the hand after the play, card and all",
        "5 5 gift | 7",
        rule("forbid", hand=1) | special("gift", "score 1"),
        {"asks": "0 play: 5, 5 5 + gift"},
    ),
    position(
        "with nothing open you pass and draw",
        "5 5 gift | 7",
        rule("forbid", value=5) | special("gift", "score 1"),
        {"asks": "0 play: pass"},
        "0 play pass",
        {"asks": "0 draw: 1, 2, deck"},
    ),
    position(
        "an instead is something open",
        "5 5 | 7",
        rule("forbid", value=5) | rule("score 1", "rest", when="instead"),
        {"asks": "0 play: instead rest"},
    ),
    position(
        "end comes at once",
        TWO,
        rule(["end", "score 9"], value=7),
        "0 play 5; 1 play 7",
        {"end": "rule", "scores": [-1, -1], "winners": [0, 1]},
    ),
]

CARDS = [
    position(
        "one card goes with a set",
        "5 5 a b | 7",
        special("a", "score 1") | special("b", "score 2") | {"turn.max_set": 1},
        {"asks": "0 play: 5, 5 + a, 5 + b"},
        "0 play 5 + b",
        {"stacks": "5 | ", "discards": "b", "scores": [1, -1]},
    ),
    position(
        "conditions, then the card, then the rules",
        "5 9 gift | 7",
        special("gift", "draw 1") | rule("discard 1", hand=1, size=1),
        "0 play 5 + gift; 0 draw deck",
        {"asks": "0 discard: 3, 9"},
    ),
    position(
        "a card is discarded before its steps",
        "5 9 gift | 7",
        special("gift", "draw 2 from deck") | RESHUFFLE,
        "0 play 5 + gift; 0 draw deck; shuffle gift; 0 draw deck",
        {"hands": "3 9 gift | 7"},
        deck="3",
    ),
    position(
        "an instead card is a whole turn",
        "5 bomb | 7",
        special("bomb", "score 3", when="instead") | rule("score 9") | rule("score 9", "m", when="miss") | FREE_DRAW,
        {"asks": "0 play: 5, + bomb"},
        "0 play + bomb",
        {"scores": [2, -1], "asks": "1 play"},
    ),
    position(
        "a threat card answers",
        "5 9 shield | 7 9",
        SHIELD,
        {"asks": "0 play: 5, 9"},
        "0 play 5; 1 play 7",
        {"asks": "0 answer: shield, none"},
        "0 answer shield",
        {"stacks": "5 | 7", "discards": "shield", "asks": "0 play"},
    ),
    position(
        "an answer need not block",
        "5 9 thorn | 7 9",
        special("thorn", "rival scores -3 per card", when="threat") | ONLY_RULES_SCORE,
        "0 play 5; 1 play 7; 0 answer thorn",
        {"scores": [0, -3], "asks": "1 keep"},
    ),
    position(
        "never your last card in answer", "5 shield | 7 9", SHIELD, "0 play 5; 1 play 7", {"asks": "0 answer: none"}
    ),
    position(
        "the owner is always asked",
        TWO,
        SHIELD,
        "0 play 5; 1 play 7",
        {"asks": "0 answer: none"},
        "0 answer none",
        {"asks": "1 keep"},
        deck="3 shield",
    ),
    position(
        "no answer once a rule has blocked",
        "5 9 shield | 7 9",
        SHIELD | rule("block", when="threat"),
        "0 play 5; 1 play 7",
        {"asks": "0 play"},
    ),
    position(
        "decline, then rules, then the answer",
        "5 9 shield | 7 9",
        SHIELD | rule("may block", when="threat") | {"snatch.optional": True},
        "0 play 5; 1 play 7; 1 snatch yes; 0 may no; 0 answer none",
        {"asks": "1 keep"},
    ),
    position(
        "only special cards: any goes alone",
        "a b thorn | 7",
        special("a", ["protect", "score 5 per card", "score 1"])
        | special("b", "score 1", when="instead")
        | special("thorn", "score 7", when="threat")
        | ONLY_RULES_SCORE
        | rule("again", when="turn"),
        {"asks": "0 play: + a, + b, + thorn"},
        "0 play + thorn; 0 play + a",
        {"scores": [1, 0], "stacks": " | "},
    ),
    position(
        "protect alone does not guard the set below",
        "5 a a | 1 7 9",
        special("a", "protect") | BANK,
        "0 play 5; 1 play 1; 0 play + a; 1 play 7",
        {"banked": " | 5"},
    ),
    position(
        "lone jokers go when there is no number card",
        "X a | 7",
        special("a", "score 1") | {"turn.jokers_alone": False},
        {"asks": "0 play: X, X + a"},
    ),
    position(
        "a special card in hand scores as no joker",
        "5 | a X",
        special("a", "score 1") | {"score.face_value": True, "score.joker_in_hand": -100},
        "0 play 5",
        {"scores": [5, -128]},
    ),
    position(
        "a special card leaves the game for the ghost, and makes no pair",
        TWO,
        special("a", "score 1") | {"setup.ghost": 1},
        {"row": "a, 2 13", "ghost": "3", "discards": ""},
        row="a 2",
        deck="a 13 X 3 4",
    ),
    position(
        "a special card is drawn from the row",
        TWO,
        special("a", "score 1") | rule("draw 1"),
        "0 play 5; 0 draw a",
        {"hands": "5 9 a | 7 7 9"},
        row="a 2",
    ),
]

OPTIONS = [
    position("seat_cards", TWO, {"setup.hand": 3, "setup.seat_cards": [-1]}, {"hands": "5 5 | 7 7 9", "row": "1, 9"}),
    position(
        "cards are passed left at once",
        THREE,
        {"setup.pass": 2},
        "0 give 9",
        {"asks": "0 give: 5"},
        "0 give 5",
        {"asks": "1 give: 4, 9"},
        "1 give 4; 1 give 4; 2 give 3; 2 give 9",
        {"hands": "3 5 9 | 5 9 9 | 3 4 4", "asks": "0 play"},
    ),
    position("open hands change no rule", TWO, {"setup.open_hands": True}, {"asks": "0 play: 5, 5 5, 9"}),
    position(
        "runs",
        "3 4 5 6 8 X | 7",
        {"turn.runs": 3, "turn.max_set": 3},
        {"asks": "0 play: 3, 4, 5, 6, 8, X, 3 X, 4 X, 5 X, 6 X, 8 X, 3 4 5, 4 5 6"},
    ),
    position(
        "a run ranks by its highest card",
        "4 5 9 | 2 3 4 5 6 9",
        RUNS | BANK | {"snatch.count": "at-least"},
        "0 play 4 5; 1 play 2 3 4 5 6",
        {"banked": " | 4 5"},
    ),
    position(
        "runs and other sets never meet",
        "2 2 X X 9 | 4 5 9",
        RUNS | BANK,
        "0 play 2 2; 1 play 4 5; 0 play X X",
        {"stacks": "2 2, X X | 4 5"},
    ),
    position(
        "refill after each draw",
        TWO,
        {"turn.refill": "each"},
        "0 play 5 5; 1 play 7 7; 1 keep yes; 0 draw 1",
        {"asks": "0 draw: 2, 3, deck"},
    ),
    position(
        "one victim",
        "5 9 | 4 9 | 3 9 | 7 9",
        {"snatch.victims": "one"} | rule("protect", value=4) | BANK,
        "0 play 5; 1 play 4; 2 play 3; 3 play 7",
        {"asks": "3 choose: 0, 2"},
        "3 choose 2",
        {"stacks": "5 | 4 | | 7", "asks": "0 play"},
    ),
    position(
        "a declined snatch is a miss",
        TWO,
        {"snatch.optional": True}
        | rule("score 9", when="threat")
        | rule("score 1", "m", when="miss")
        | ONLY_RULES_SCORE,
        "0 play 5; 1 play 7",
        {"asks": "1 snatch: yes, no"},
        "1 snatch no",
        {"stacks": "5 | 7", "scores": [1, 1]},
    ),
    position(
        "the ghost cannot be declined",
        TWO,
        {"snatch.optional": True, "setup.ghost": 1},
        "0 play 5",
        {"asks": "0 ghost: 3"},
    ),
    position(
        "bank",
        TWO,
        {"snatch.keep": "bank", "snatch.victim": "take-back"},
        "0 play 5; 1 play 7; 0 draw deck",
        {"banked": " | 5", "stacks": " | 7", "scores": [-3, 0]},
    ),
    position(
        "the most draws do not limit a step",
        TWO,
        {"snatch.draws": 1} | rule("draw 2", when="snatch"),
        "0 play 5 5; 1 play 7 7; 1 keep yes; 0 draw deck; 1 draw deck; 1 draw deck",
        {"asks": "0 play", "hands": "3 9 | 4 5 5 5 9"},
    ),
    position(
        "last turns",
        "5 9 | 4 | 3 9",
        {"end.last_turns": True, "score.going_out": 10},
        "0 play 5; 1 play 4; 2 play 3; 0 play 9",
        {"end": "hand", "scores": [2, 11, 0]},
    ),
    position(
        "last turns follow the direction",
        "5 | 3 9 | 4 9",
        {"end.last_turns": True} | rule("reverse", when="start", seat=1),
        "0 play 5; 2 play 4; 1 play 3",
        {"end": "hand"},
    ),
    position(
        "the last turns are fixed",
        "5 | 4 9 | 3 9 | 2 9",
        {"end.last_turns": True}
        | rule("skip", when="start", seat=2)
        | rule(["next skips", "again", "reverse"], "all", value=4),
        "0 play 5; 1 play 4; 2 play 3; 3 play 2",
        {"end": "hand"},
    ),
    position(
        "the final round goes in seat order",
        "5 | 4 9 | 3 9",
        {"end.final_round": True} | rule("reverse", when="start", seat=1),
        "0 play 5; 1 play 4; 2 play 3",
        {"end": "hand"},
    ),
    position(
        "partners never snatch",
        "3 9 | 2 9 | 7 9 | 1 9",
        TEAMS | BANK,
        "0 play 3; 1 play 2; 2 play 7",
        {"stacks": "3 | | 7 | "},
    ),
    position(
        "the highest sum wins", "5 | 4 | 3 3 3 3 | 2", TEAMS, "0 play 5", {"scores": [1, -1, -4, -1], "winners": [1, 3]}
    ),
    position(
        "a tie of teams adds up their hands",
        "5 | 4 | 3 3 3 | 2",
        TEAMS | ONLY_RULES_SCORE | {"score.ties": "fewest-in-hand"},
        "0 play 5",
        {"winners": [1, 3]},
    ),
]

POSITIONS = [*EVENTS, *GOING_OUT, *SNATCHES, *CONDITIONS, *STEPS, *CARDS, *OPTIONS]
