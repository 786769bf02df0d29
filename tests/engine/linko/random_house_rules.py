"""Random valid house rules, special cards and their options, to put on top of a random mix of the other options."""

from tests.engine.linko.model import pack
from tests.engine.linko.model.words import EVENTS

# Neither list is sorted, so that nothing can take a name's place in it for its rank or its order.
RULE_NAMES = ["lucky", "big-sets", "rest", "zèbre", "tax-2", "七"]
CARD_NAMES = ["thief", "bomb", "shield", "a-1", "小偷"]

WITH_A_SET = ("play", "threat", "snatch", "miss", "scoring-set")
WITH_A_RIVAL = ("threat", "snatch")
MEASURES = ["hand", "stack", "snatches", "set"]

# Rules that lead to corners which chance alone hardly ever reaches. The first make a game endless.
RARE_MIXES = [
    [{"size": "1+", "do": "forbid"}, {"when": "instead", "do": "invert"}, {"when": "scoring", "do": "score 1"}],
    [{"hand": 0, "do": ["exchange", "may end"]}],
    [{"hand": [1, 3, 5], "do": "forbid"}],
    [{"most": "hand", "do": "may rotate"}, {"most": "hand", "do": "discard 3"}, {"hand": "2+", "do": "score 1"}],
    [{"when": "snatch", "do": ["others drop", "invert"]}],
    [{"when": "turn", "do": ["draw 2", "discard 1"]}],
    [{"when": "threat", "rival.fewest": "hand", "do": "block"}, {"when": "snatch", "rival.stack": 0, "do": "again"}],
]


def random_house_rules(rng, options, players):
    """Dotted keys to lay over `options`. The rules stand in the order of their keys, which `rule_order` gives."""
    changes = _options(rng, options, players)
    rules = list(rng.choice(RARE_MIXES)) if rng.random() < 0.12 else []
    rules += [_rule(rng, {**options, **changes}, players) for _ in range(rng.randint(0, 6 - len(rules)))]
    for name, keys in zip(rng.sample(RULE_NAMES, len(rules)), rules, strict=True):
        changes |= {f"rule.{name}.{key}": value for key, value in keys.items()}
    for name in rng.sample(CARD_NAMES, rng.randint(0, 3)):
        changes |= {f"card.{name}.{key}": value for key, value in _card(rng).items()}
    return changes


def _options(rng, options, players):
    seat_cards = _seat_cards(rng, options, players) if rng.random() < 0.25 else []
    smallest_hand = options["setup.hand"] + min([*seat_cards, *[0] * players][:players])
    team_counts = [count for count in range(2, players) if players % count == 0]
    match = rng.choice([("match.games", 2), ("match.games", "each"), ("match.points", rng.choice([1, 5, 20]))])
    candidates = [
        (1, "setup.seat_cards", seat_cards),
        (0.2, "setup.pass", min(rng.randint(1, 3), smallest_hand - 1)),
        (0.15, "setup.open_hands", True),
        (0.35, "turn.runs", rng.choice([2, 2, 3])),
        (0.25, "turn.refill", "each"),
        (0.15, "snatch.victims", "one"),
        (0.2, "snatch.optional", True),
        (0.15, "snatch.keep", "bank"),
        (0.25, "snatch.draws", rng.choice([0, 1, 1, 2])),
        (0.4, "end.last_turns", not options["end.final_round"]),
        (0.4, "teams.count", rng.choice(team_counts or [0])),
        (0.1, *match),
    ]
    unset = (None, [], 0)
    return {
        key: value
        for chance, key, value in candidates
        if rng.random() < chance and (value not in unset or key == "snatch.draws")
    }


def _seat_cards(rng, options, players):
    """Each hand keeps a card and its handed-out jokers, and a card is left in the deck."""
    hand, dealt = options["setup.hand"], options["setup.dealt_jokers"]
    laid_out = players * (hand - dealt) + options["setup.row"] + options["setup.ghost"]
    spare, extras = len(pack(options, players)) - laid_out - 1, []
    for _ in range(rng.randint(1, players)):
        extras.append(rng.randint(max(-2, max(1, dealt) - hand), min(3, spare - sum(extras))))
    return extras


def _rule(rng, options, players):
    when = rng.choice([*EVENTS, "turn", "play", "play", "play", "threat", "threat", "snatch"])
    forbids = when == "play" and rng.random() < 0.2
    keys = {} if when == "play" and rng.randrange(2) else {"when": when}
    conditions = _conditions(rng, options, players, when)
    if forbids:
        del conditions["most"], conditions["fewest"]
    # A rule that holds every turn makes most games endless, and those are slow.
    count = rng.choice([1, 1, 2] if forbids or when in ("turn", "instead") else [0, 0, 1, 1, 1, 2])
    for key in rng.sample(list(conditions), count):
        keys[f"rival.{key}" if when in WITH_A_RIVAL and rng.randrange(2) else key] = conditions[key]
    if forbids:
        return keys | {"do": "forbid"}
    if rng.random() < 0.3:
        keys["once"] = rng.choice(["player", "game"])
    if rng.random() < 0.03:
        keys["off"] = True
    return keys | {"do": _steps(rng, when)}


def _conditions(rng, options, players, when):
    """One of each kind that the event takes."""
    conditions = {
        "hand": _numbers(rng, 0, min(options["setup.hand"], 6)),
        "stack": _numbers(rng, 0, 6),
        "snatches": _numbers(rng, 0, 2),
        "seat": _numbers(rng, 1, players),
        "round": _numbers(rng, 1, 4),
        "most": rng.choice(MEASURES),
        "fewest": rng.choice(MEASURES),
    }
    if when in WITH_A_SET:
        value = _numbers(rng, 1, options["deck.values"])
        conditions |= {
            "value": rng.choice([value, value, "X", [*(value if isinstance(value, list) else [value]), "X"]]),
            "size": _numbers(rng, 1, 3),
            "jokers": _numbers(rng, 0, 2),
            "run": rng.random() < (0.6 if options.get("turn.runs") else 0.1),
        }
    return conditions


def _numbers(rng, least, most):
    low, high = sorted(rng.randint(least, most) for _ in range(2))
    if low == high:
        return rng.choice([low, f"{low}+"])
    return rng.choice([low, [low, high], f"{low}-{high}", f"{low}+", [low, f"{high}+"]])


def _card(rng):
    when = rng.choice(["play", "play", "instead", "threat", "threat"])
    keys = {} if when == "play" and rng.randrange(2) else {"when": when}
    if rng.randrange(4):
        keys["copies"] = rng.choice([1, 2, 3, 6, 9])
    return keys | {"do": _steps(rng, when)}


def _steps(rng, when):
    steps = [_step(rng, when) for _ in range(rng.choice([1, 1, 2, 2, 3, 4]))]
    return steps[0] if len(steps) == 1 and rng.randrange(2) else steps


def _step(rng, when):
    points = f"{rng.choice([1, 2, 5, -1, -3, 1000])}"
    if when in WITH_A_SET:
        points += rng.choice(["", " per card", " per joker"])
    if when in ("scoring-set", "scoring"):
        return f"score {points}"
    verbs = ["draw", "discard", "score", "skip", "drop"] * 2
    verbs += ["give", "take", "swap", "rotate", "exchange", "reverse", "invert", "refresh"]
    verbs += ["again"] * 2 * (when not in ("start", "threat"))
    verbs += ["protect"] * 3 * (when == "play") + ["block"] * 5 * (when == "threat")
    verb = "end" if rng.random() < 0.015 else rng.choice(verbs)
    whoms = ["next", "anyone", *["rival"] * 2 * (when in WITH_A_RIVAL)]
    whom, count = rng.choice(whoms), rng.choice([1, 1, 1, 2, 2, 3, 30] if verb != "draw" else [1, 1, 2, 3])
    rest = {
        "draw": f" {count}" + rng.choice(["", "", " from deck", " from row"]),
        "discard": f" {count}",
        "score": f" {points}",
        "give": f" {count} to {whom}",
        "take": f" {count} from {whom}",
        "swap": f" with {whom}",
    }.get(verb, "")
    if verb == "drop" or (verb in ("draw", "discard", "score", "skip") and rng.random() < 0.6):
        who = rng.choice([*whoms, "others", *["all", "you"] * (verb != "drop")])
        return f"{who} {verb}{rng.choice(['', 's'])}{rest}"
    may = verb not in ("score", "skip", "protect") and rng.random() < 0.3
    return f"{'may ' * may}{verb}{rest}"
