"""Random house rules and cards for Cool Runnings, made of every word that the game declares."""

from pnp_engine.core.house.parts import Step
from pnp_engine.core.house.steps import spell_step, steps_at, subjects_at
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY

_NUMBERS = {
    "steps": ["1+", "-9..-1", [1, 2, -1], "2-5"],
    "hand": ["0-1", "2+", [1, 3], "0-4"],
    "seat": [1, "2+", [2, 3]],
    "round": [1, "2+", "0-3"],
}


def random_house(rng, _options, players, rules=5, cards=3):
    """Keys for the newer options, and for up to this many rules and kinds of card."""
    keys = {
        "teams.count": rng.choice([0, *[count for count in (2, 3) if players % count == 0 and players > count] * 2]),
        "track.finish": rng.choice(["cross", "exact", "bounce"]),
        "track.occupied": rng.choice(["skip", "bump", "share"]),
        "ice.cubes": rng.choice([1, 1, 2, 9]),
        "ice.seat_bonus": rng.choices([-90, 0, 25, 200], k=rng.choice([0, 0, 2, 6])),
    }
    if rng.randrange(8) == 0:
        return keys
    attacks = [name for name in ("ö-2", "fan") if rng.random() < 0.3]
    for name in attacks:
        keys[f"card.{name}.moves"] = rng.choices([-2, 1, 3, 9], k=rng.randrange(6))
        keys |= {f"card.{name}.{key}": rng.choice([0, 4, 9]) for key in ("melts", "cost") if rng.randrange(2)}
    for name in rng.sample(["thief", "b", "move", "小偷", "no-1", "zap"], rng.randint(0, cards)):
        event = VOCABULARY.event(rng.choice(list(VOCABULARY.card_events)))
        fields = {
            "when": event.name,
            "copies": rng.choice([0, 2, 5, 12]),
            "do": _steps(rng, event, attacks, rng.randrange(4)),
        }
        keys |= {f"card.{name}.{key}": value for key, value in fields.items()}
    for number in rng.sample(range(30), rng.randint(0, rules)):
        event = rng.choice(VOCABULARY.events)
        fields = {"when": event.name, "do": _steps(rng, event, attacks, rng.choice([0, 1, 1, 1, 2, 2, 4]))}
        fields |= {"once": rng.choice([False, False, False, "player", "game"])}
        fitting = [word for word in VOCABULARY.conditions if not word.events or event.name in word.events]
        for word in rng.sample(fitting, rng.choice([0, 1, 1, 2])):
            fields["rival." * (event.has_rival and rng.random() < 0.4) + word.name] = _condition(rng, word, attacks)
        keys |= {f"rule.r{number}.{key}": value for key, value in fields.items()}
    return keys


def _condition(rng, word, attacks):
    if word.kind == "words":
        choices = [*word.words, *(attacks if word.names_attacks else ())]
        return rng.sample(choices, rng.randint(1, len(choices) - 1))
    return rng.choice(word.words or _NUMBERS[word.name])


def _steps(rng, event, attacks, count):
    steps = []
    for word in rng.choices(steps_at(event, VOCABULARY), k=count):
        word = VOCABULARY.step("block") if event.name == "threat" and rng.random() < 0.2 else word
        who = rng.choice(subjects_at(word, event))
        amount = rng.randint(-4, 4) if word.low < 0 else rng.choice([1, 1, 2, 3, word.high])
        ending = rng.choice([*word.endings, *attacks]) if word.endings else ""
        may = word.optional and (who == "you" or "WHOM" in word.form) and rng.random() < 0.3
        steps.append(spell_step(Step(word.name, who, amount, ending, may), VOCABULARY))
    return steps


def worst_house(steps):
    """As many rules, steps and cards as there can be."""
    events = [event.name for event in VOCABULARY.events]
    keys = {f"card.attack{at}.moves": [*range(-9, 0), *range(1, 10)] * 2 for at in range(6)}
    keys |= {"card.turn.do": steps, "card.reply.do": steps, "card.reply.when": "threat"}
    keys |= {"card.turn.copies": 62, "card.reply.copies": 62}
    for at in range(24):
        keys |= {f"rule.r{at}.when": events[at % len(events)], f"rule.r{at}.do": steps}
    return keys
