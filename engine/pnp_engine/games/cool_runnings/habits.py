"""The habits that trivial plans in Cool Runnings are made of. A kernel knows each by its place here."""

from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.style import Habit


def _has_ice(rules: Rules) -> bool:
    return rules["spaces.ice"] != "off" and any("ice" in layout for layout in rules.texts("track.layouts"))


HABITS = (
    # These two leave the choice of card and piece to `expert`, so they are not trivial, and no search tries them.
    Habit("only-move", "card", Message("only ever move"), lambda _rules: False),
    Habit("only-attack", "card", Message("only ever attack"), lambda _rules: False),
    Habit("always-run", "card", Message("always move your own piece as far as it goes")),
    Habit(
        "always-push", "card", Message("only push the others' pieces"), lambda rules: bool(rules["turn.move_others"])
    ),
    Habit("always-attack", "card", Message("always attack as hard as possible")),
    Habit("park-and-attack", "card", Message("park on ice and attack"), _has_ice),
    Habit("hit-weakest", "target", Message("aim at the smallest cube")),
    Habit("hit-strongest", "target", Message("aim at the largest cube")),
    Habit("never-counter", "answer", Message("never counter"), lambda rules: bool(rules["turn.counters"])),
)
