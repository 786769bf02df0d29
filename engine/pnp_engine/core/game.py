"""What a game must provide. Shared code reaches a game only through these types."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from pnp_engine.core.house.vocabulary import Vocabulary
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Option, Rules, Value
from pnp_engine.core.style import KINDS, Habit, part_habits
from pnp_engine.core.table import Record, Table, View

if TYPE_CHECKING:
    import numpy as np

# An array of `compiled.outcome.Outcome`, one for each game or match.
Outcomes: TypeAlias = "np.typing.NDArray[np.void]"

MAX_SEATS = 10
TURN_CAP = 1000
UNFINISHED = "unfinished"
# How a game ends by a house rule's `end` step.
BY_RULE, BY_RULE_WORDS = "rule", "a house rule says so"
# A game that has these options offers matches. Its own engine ignores them.
MATCH_KEYS = ("match.games", "match.points")
_MATCH_MODULE = "pnp_engine.compiled.matches"


class Watch(NamedTuple):
    """A rule.NAME, card.NAME or prize whose uses are counted. Muted, it does nothing, though bots believe in it."""

    key: str
    muted: bool = False


class Engine(ABC):
    """A game's compiled side: `ENGINE` in the module that `Game.engine_module` names."""

    # The names of `expert`'s weights that a study may push, with how far is an extreme.
    leanings: Mapping[str, float]

    @abstractmethod
    def play(
        self,
        rules: Rules,
        bots: Sequence[str],
        seed: int,
        first: int,
        count: int,
        rotate: bool,
        watch: Watch | None = None,
    ) -> Outcomes:
        """Play games `first` onwards. With `rotate`, `bots[i]` sits in seat (i + game number) % players.

        Each bot is the name of a `Style`. A plain "expert" is one that has not studied these rules.
        """

    @abstractmethod
    def deal(self, rules: Rules, players: int, seed: int, number: int) -> Table[View]:
        """The start of the very game that `play` plays under this seed and number."""

    @abstractmethod
    def restart(self, rules: Rules, record: Record) -> Table[View]:
        """The start of a recorded game, set to take its chance events from the record."""


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    options: tuple[Option, ...]
    vocabulary: Vocabulary
    player_limits: range
    standard_players: tuple[int, ...]
    # Minutes at the table for one unit of an outcome's `effort`.
    pace: float
    # How a game can end, as JSON keys with their plain words. `UNFINISHED` is implied.
    ends: Mapping[str, str]
    # What players do to each other, as a JSON key and a plural noun.
    clashes: str
    # What a turn does that the game is about, to follow "a player".
    hallmark: Message
    habits: tuple[Habit, ...]
    engine_module: str
    # Why options contradict each other, whoever plays, with the key at fault and the remedy.
    conflict: Callable[[Rules], Message | None]
    # Why the rules cannot be dealt to this many players, with the numbers and the remedy.
    deal_problem: Callable[[Rules, int], Message | None]
    printed_cards: Callable[[Rules], int]
    # The kinds of card, as a [theme] table names them.
    card_kinds: Callable[[Rules], tuple[str, ...]]
    # The same rules under other assumptions about the real world, by their plain words. The check tries them too.
    what_ifs: Callable[[Rules], Mapping[str, Rules]] = lambda _rules: {}
    # The ending that the game is about, if any, with the habit of a player who goes straight for it.
    goal: tuple[str, str] | None = None
    # Options that can put a prize on holding some cards, with what those are. They are watched like special cards.
    prizes: Mapping[str, Message] = field(default_factory=dict)

    @property
    def standard(self) -> Rules:
        return Rules(self.options, vocabulary=self.vocabulary)

    @property
    def bots(self) -> tuple[str, ...]:
        """Every bot of one word."""
        return (*KINDS, *(habit.name for habit in self.habits))

    def habits_under(self, rules: Rules) -> list[Habit]:
        """Those that a search for trivial plans combines."""
        return [*(habit for habit in self.habits if habit.applies(rules)), *part_habits(rules.house)]

    def habit_mask(self, habits: Sequence[str]) -> int:
        """For kernels. Habits about rules and cards reach them as likings."""
        return sum(1 << at for at, habit in enumerate(self.habits) if habit.name in habits)

    @property
    def end_names(self) -> tuple[str, ...]:
        """Every ending; an outcome holds its place here."""
        return (*self.ends, UNFINISHED, BY_RULE)

    def ends_under(self, rules: Rules) -> tuple[str, ...]:
        """The endings that these rules allow."""
        return self.end_names if rules.house.uses("end") else self.end_names[:-1]

    def endings(self, rules: Rules) -> dict[str, str]:
        """The same with their plain words, and without `UNFINISHED`."""
        return {**self.ends, **({BY_RULE: BY_RULE_WORDS} if BY_RULE in self.ends_under(rules) else {})}

    @staticmethod
    def sides(rules: Rules, players: int) -> int:
        """Seat i is on side i % sides, and a side wins or loses as one."""
        return rules.number("teams.count") or players

    @property
    def newest_format(self) -> int:
        return max(option.since for option in self.options)

    def problem(self, rules: Rules, players: int) -> Message | None:
        """Why these rules cannot be played by so many, if they cannot."""
        if players not in (limits := self.player_limits):
            return Message(
                "{game} takes {low} to {high} players, not {count}.",
                game=self.title,
                low=limits[0],
                high=limits[-1],
                count=players,
            ).at(key="players")
        teams = rules.number("teams.count")
        if teams and (players % teams or players < 2 * teams):
            uneven = Message(
                "{count} players cannot make {teams} equal teams of two or more. Change {key}, or the players.",
                key="teams.count",
                count=players,
                teams=teams,
            )
            return self.conflict(rules) or uneven
        return self.conflict(rules) or self.deal_problem(rules, players)

    def levers(self, rules: Rules) -> dict[str, Sequence[Value]]:
        """The values that the designer may try for each option. One that does nothing under these rules is left out."""
        options = sorted(self.options, key=lambda option: option.try_order)
        tries = {option.key: option.tries(rules) if callable(option.tries) else option.tries for option in options}
        return {key: values for key, values in tries.items() if values}

    def engine(self) -> Engine:
        """Imports numba, and compiles on first use."""
        engine: Engine = importlib.import_module(self.engine_module).ENGINE
        if any(option.key in MATCH_KEYS for option in self.options):
            engine = importlib.import_module(_MATCH_MODULE).MatchEngine(self, engine)
        return engine
