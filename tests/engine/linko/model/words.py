"""Reads rules, special cards and their steps from dotted keys. It expects valid ones."""

import re
from dataclasses import dataclass

EVENTS = ("start", "turn", "instead", "play", "threat", "snatch", "miss", "scoring-set", "scoring")
CONDITIONS = ("value", "size", "jokers", "run", "hand", "stack", "snatches", "seat", "round", "most", "fewest")
ON_PAPER_ONLY = ("title", "text", "colour", "picture")

# What follows each verb.
_COUNT, _WHOM = r" (?P<count>\d+)", r" (?P<who>next|rival|anyone)"
VERBS = {
    "draw": _COUNT + r"( from (?P<source>deck|row))?",
    "discard": _COUNT,
    "score": r" (?P<count>[-+]?\d+)( per (?P<per>card|joker))?",
    "give": _COUNT + " to" + _WHOM,
    "take": _COUNT + " from" + _WHOM,
    "swap": " with" + _WHOM,
    **dict.fromkeys(["skip", "drop", "rotate", "exchange", "again", "reverse", "invert", "refresh"], ""),
    **dict.fromkeys(["protect", "block", "forbid", "end"], ""),
}
_WHO = "you|next|rival|anyone|others|all"
_STEP = re.compile(rf"((?P<who>{_WHO}) )?(?P<may>may )?(?P<verb>{'|'.join(VERBS)})s?(?P<rest>.*)")


@dataclass(frozen=True)
class Step:
    verb: str
    who: str  # WHO, or the WHOM of `give`, `take` and `swap`.
    may: bool
    count: int
    source: str | None
    per: str | None


@dataclass(frozen=True)
class Rule:
    name: str
    when: str
    conditions: dict
    once: str | None
    steps: list

    @property
    def forbids(self):
        return any(step.verb == "forbid" for step in self.steps)


@dataclass(frozen=True)
class Card:
    when: str
    copies: int
    steps: list


def read_step(text):
    head = _STEP.fullmatch(" ".join(text.split()))
    tail = head and re.fullmatch(VERBS[head["verb"]], head["rest"])
    assert tail, text
    words = tail.groupdict()
    who = words.get("who") or head["who"] or "you"
    return Step(head["verb"], who, bool(head["may"]), int(words.get("count", 0)), words.get("source"), words.get("per"))


def _steps(do):
    return [read_step(text) for text in ([do] if isinstance(do, str) else do)]


def _tables(rules, section):
    """The keys of each `[section.NAME]` that is not switched off."""
    tables = {}
    for dotted, value in rules.items():
        if dotted.startswith(section + "."):
            _, name, key = dotted.split(".", 2)
            table = tables.setdefault(name, {})
            if key.split(".")[0] not in ON_PAPER_ONLY:
                table[key] = value
    return {name: table for name, table in tables.items() if not table.pop("off", False)}


def rule_order(rules):
    """The names of the rules, as they first come up among the keys."""
    return list(_tables(rules, "rule"))


def read_rules(rules, order):
    tables, found = _tables(rules, "rule"), []
    for name in sorted(tables, key=list(order or tables).index):
        keys = tables[name]
        when, once, do = keys.pop("when", "play"), keys.pop("once", None), keys.pop("do", [])
        assert when in EVENTS and once in (None, "player", "game"), name
        assert all(key.removeprefix("rival.") in CONDITIONS for key in keys), keys
        found.append(Rule(name, when, keys, once, _steps(do)))
    return found


def read_cards(rules):
    found = {}
    for name, keys in _tables(rules, "card").items():
        found[name] = Card(keys.pop("when", "play"), keys.pop("copies", 4), _steps(keys.pop("do", [])))
        assert found[name].when in ("play", "instead", "threat") and not keys, name
    return found
