"""The habits that trivial plans in Linko are made of. A kernel knows each by its place here."""

from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.style import Habit


def _snatcher_chooses(rules: Rules) -> bool:
    return rules["snatch.keep"] == "choice"


def _victim_chooses(rules: Rules) -> bool:
    return rules["snatch.victim"] == "choice" and rules["snatch.keep"] in ("choice", "never")


HABITS = (
    Habit("always-pass", "play", Message("always pass"), lambda rules: bool(rules["turn.may_pass"])),
    Habit("lowest-single", "play", Message("always play the lowest single card")),
    Habit("highest-single", "play", Message("always play the highest single card")),
    Habit("lowest-set", "play", Message("always play all cards of the lowest number")),
    Habit("highest-set", "play", Message("always play all cards of the highest number")),
    Habit("largest-set", "play", Message("always play the largest set")),
    Habit("hoard-jokers", "jokers", Message("take and hoard jokers"), lambda rules: bool(rules["deck.jokers"])),
    Habit("always-keep", "keep", Message("always keep a snatched set"), _snatcher_chooses),
    Habit("never-keep", "keep", Message("never keep a snatched set"), _snatcher_chooses),
    Habit("always-take-back", "back", Message("always take a set back"), _victim_chooses),
    Habit("never-take-back", "back", Message("never take a set back"), _victim_chooses),
    Habit("always-draw", "draw", Message("always take the free draw"), lambda rules: bool(rules["turn.free_draw"])),
    Habit("never-draw", "draw", Message("never take the free draw"), lambda rules: bool(rules["turn.free_draw"])),
    Habit("never-snatch", "snatch", Message("never snatch"), lambda rules: bool(rules["snatch.optional"])),
)
