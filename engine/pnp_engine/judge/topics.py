"""The checks that each table sits, and how their bots' readings make a verdict."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pnp_engine.core.style import STALLER
from pnp_engine.judge import measures
from pnp_engine.judge.measures import Measure
from pnp_engine.judge.readings import Reading
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES, Level


class Topic(NamedTuple):
    name: str
    measure: Measure
    bots: Callable[[Trial], tuple[str, ...]] = lambda _trial: JUDGES
    # Every reading is of `expert`'s play, and its bot is the opponent.
    is_duel: bool = False
    # What one bot alone shows is a mere difference, short of the outer limit.
    takes_two: bool = False
    # It has no meaning where games do not end.
    needs_winners: bool = False

    def levels(self, readings: Mapping[str, Reading], trusted: bool = True) -> dict[str, Level]:
        """An `expert` that is not `trusted` cannot pass an outer limit by itself."""
        found = {bot: reading.level for bot, reading in readings.items()}
        alone = any(one.is_beyond for bot, one in readings.items() if self.is_duel or bot == "expert")
        if (alone and trusted) or (len(found) > 1 and set(found.values()) == {"fail"}):
            return found
        if self.takes_two and "pass" in found.values():
            return {bot: "warn" if one.is_beyond else "pass" for bot, one in readings.items()}
        return {bot: "warn" if level == "fail" else level for bot, level in found.items()}


ENDS = Topic("ends", measures.ends)
SEAT_BALANCE = Topic("seat-balance", measures.seat_balance)
SKILL = Topic("skill", measures.skill, lambda _trial: ("casual", "random"), is_duel=True, needs_winners=True)
ONE_NOTE = Topic("one-note", measures.one_note, lambda trial: (trial.best_plan,), is_duel=True, needs_winners=True)
LOOP = Topic("loop", measures.loop, lambda _trial: (STALLER,))
# Of a variant's failures, the one that comes first here is told first.
TOPICS = (
    ENDS,
    Topic("length", measures.length, takes_two=True),
    SEAT_BALANCE,
    Topic("worst-seat", measures.worst_seat, needs_winners=True),
    Topic("ties", measures.ties),
    Topic("knock-outs", measures.knock_outs),
    ONE_NOTE,
    Topic("character", measures.character, lambda _trial: ("expert",), needs_winners=True),
    Topic("contact", measures.contact, takes_two=True, needs_winners=True),
    SKILL,
    LOOP,
)
