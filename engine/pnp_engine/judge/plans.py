"""The search for the trivial plan that does best against a table of experts."""

from collections.abc import Iterator, Sequence

from pnp_engine.core.style import Habit, Style
from pnp_engine.judge.heats import Heats

_OPENING, _ADDING = ((40, 12), (120, 3), (360, 1)), ((80, 3), (320, 1))
_MOST_ADDED = 4
# A plan is easier to tell without a habit that wins less than this.
_WORTH_TELLING = 0.015


def best_plan(heats: Heats, expert: Style) -> Style:
    """First each way to make the game's main decision, with one more habit. Then a habit at a time."""
    habits = heats.game.habits_under(heats.rules)
    mains = [Style(), *(Style(habits=(one.name,)) for one in habits if one.decision == habits[0].decision)]
    openings = (plan for main in mains for plan in changed_habits(main, habits) if plan.habits)
    (plan,) = heats.race(openings, expert, _OPENING)
    for _ in range(_MOST_ADDED):
        (other,) = heats.race((one for one in changed_habits(plan, habits) if one.habits), expert, _ADDING)
        before, after = heats.shares([(plan, expert), (other, expert)], 400)
        if after - before <= _WORTH_TELLING * (len(other.habits) - len(plan.habits) + 1):
            break
        plan = other
    return plan


def changed_habits(style: Style, habits: Sequence[Habit]) -> Iterator[Style]:
    """With one decision made by another habit, or by none."""
    for habit in habits:
        yield style.with_habit(habit.decision, None if habit.name in style.habits else habit.name, habits)
