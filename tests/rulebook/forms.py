"""Every form that the words of a game's house rules can take, as dotted keys. All is read off its vocabulary."""

from pnp_engine.core.house.parts import Step
from pnp_engine.core.house.steps import spell_step, steps_at, subjects_at
from pnp_engine.core.house.vocabulary import ONCE


def step_forms(vocabulary, event, words=None):
    for word in words or steps_at(event, vocabulary):
        amounts = [n for n in (-2, -1, 0, 1, 2, 5) if word.low <= n <= word.high] if "N" in word.form.split() else [0]
        endings = word.endings if not word.ending_events or event.name in word.ending_events else ()
        for who in subjects_at(word, event):
            optional = word.optional and (who == "you" or "WHO " not in word.form)
            for ending in (*endings, *[""] * ("WORD" not in word.form)):
                for amount in amounts:
                    for may in (False, True)[: 1 + optional]:
                        yield spell_step(Step(word.name, who, amount, ending, may), vocabulary)


def condition_forms(vocabulary, event):
    for word in vocabulary.conditions:
        if word.events and event.name not in word.events:
            continue
        low = max(word.low, -2)
        values = {
            "flag": [True, False],
            "contest": word.words,
            "words": [*word.words, list(word.words[:2]), list(word.words[:3])],
            "numbers": [
                *(low, low + 1, low + 2, f"{low + 1}+", f"{low + 2}+", f"{low}..{low + 1}", f"{low + 1}..{low + 3}"),
                *([low, low + 2], [low, f"{low + 2}..{low + 3}", f"{low + 5}+"]),
                *word.words,
                *([low, extra] for extra in word.words),
            ],
        }[word.kind]
        for prefix in ("", "rival.")[: 1 + event.has_rival]:
            yield from ((prefix + word.name, value) for value in values)


def rule_forms(vocabulary):
    """The keys of one rule each."""
    for event in vocabulary.events:
        steps = list(step_forms(vocabulary, event))
        yield {"when": event.name, "text": "Sing."}
        yield from ({"when": event.name, "do": step} for step in steps)
        yield from ({"when": event.name, "do": steps[0], "once": once} for once in ONCE)
        for key, value in condition_forms(vocabulary, event):
            yield {"when": event.name, "do": steps[0], key: value}
            if "contest" not in vocabulary.condition(key.removeprefix("rival.")).kind:
                alone = (word.name for word in steps_at(event, vocabulary) if word.alone)
                yield from ({"when": event.name, "do": step, key: value} for step in alone)


def card_forms(vocabulary):
    for when in vocabulary.card_events:
        steps = step_forms(vocabulary, vocabulary.event(when))
        forbidding = [word.name for word in vocabulary.steps if word.alone]
        yield from ({"when": when, "do": step} for step in steps if step not in forbidding)


def keyed(kind, name, form):
    return {f"{kind}.{name}.{key}": value for key, value in form.items()}


def random_house(vocabulary, dice, rules, cards):
    """This many rules and cards, each with up to three steps, and each rule with up to two conditions."""
    keys = {}
    for number in range(rules + cards):
        is_rule = number < rules
        event = dice.choice(vocabulary.events) if is_rule else vocabulary.event(dice.choice([*vocabulary.card_events]))
        words = [word for word in steps_at(event, vocabulary) if not word.alone and word.name != "end"]
        chosen = dice.choices(words, k=dice.choice([1, 1, 2, 3]))
        form = {"when": event.name, "do": [dice.choice([*step_forms(vocabulary, event, [word])]) for word in chosen]}
        if is_rule:
            form |= dict(dice.sample(list(condition_forms(vocabulary, event)), dice.randrange(3)))
            form |= {"once": dice.choice(ONCE)} if dice.random() < 0.2 else {}
        else:
            form["copies"] = 2
        keys |= keyed("rule" if is_rule else "card", f"{'rule' if is_rule else 'card'}-{number + 1}", form)
    return keys
