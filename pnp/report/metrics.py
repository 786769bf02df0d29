"""The figures that reports show: how each is read, named and written."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from pnp.results.phrases import clash_noun
from pnp.text.figures import Numeric
from pnp.text.patterns import declared
from pnp_engine.core.game import BY_RULE, BY_RULE_WORDS, UNFINISHED, Game
from pnp_engine.core.messages import Message
from pnp_engine.core.words import percent
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import Figures

PLAYER_KINDS = {"casual": Message("casual players"), "expert": Message("skilled players")}
# With fewer games the intervals of means are themselves unreliable.
ENOUGH_GAMES = 100
# Smaller differences may be real, but nobody at a table would notice them.
_NOTICED_SHARE, _NOTICED_PART, _NOTICED_AMOUNT = 0.02, 0.05, 0.1
# An unfinished game has no winner, so many of them make every share of wins look small.
_MANY_UNFINISHED = 0.05
TEAMS_HELP = Message("In teams, a seat's wins are its team's, and a whole team is skilled.")
MATCH_HELP = Message("In a match, minutes, wins and ties are those of the whole match, and the rest is by the game.")


class Series(NamedTuple):
    """One of the games that stand side by side. All list their tables in the same order."""

    label: str | Message
    figures: tuple[Figures, ...]
    # A word or letter that marks its bars.
    tag: str = ""


@dataclass(frozen=True, eq=False)
class Metric:
    # A key of `Figures.measures` or, for an ending, of `Figures.ends`.
    key: str
    title: Message
    help: Message
    # What a lower and a higher figure mean. A metric without them is left out of the sentences.
    trends: tuple[Message, Message] | None = None
    # The heading of its column, if it is one of the main figures.
    column: Message | None = None
    is_share: bool = False
    # What ends the game, if this is the share of an ending.
    ending: Message | None = None
    # It is stored as the share of wins above an even one.
    is_edge: bool = False
    # Findings give it without decimals, and so must all else.
    is_whole: bool = False

    @property
    def is_ending(self) -> bool:
        return self.ending is not None

    @property
    def by_bot(self) -> bool:
        """Skill comes from one table where both bots meet."""
        return self.key != "skill"

    def stored(self, figures: Figures) -> Estimate:
        """An ending that cannot happen is not stored."""
        return figures.ends.get(self.key, Estimate(0, 0, 0)) if self.is_ending else figures.measures[self.key]

    def read(self, figures: Figures) -> Estimate:
        estimate = self.stored(figures).shifted(self.is_edge * figures.chance)
        return Estimate(*(max(0.0, round(end, 12)) for end in estimate))

    def number(self, value: float) -> Numeric:
        """The one rounding that it gets, in sentences, tables and plots alike."""
        if self.is_share:
            return share_text(value)
        if self.key == "minutes":
            value = max(1, value)
        return Numeric(f"{value:,.{0 if self.is_whole or value >= 99.95 else 1}f}")

    def with_interval(self, estimate: Estimate) -> Numeric:
        low = self.number(estimate.low).replace("<0.1", "0").strip(">%")
        high = self.number(estimate.high).replace(">99.9", "100").strip("<%")
        return Numeric(f"{self.number(estimate.value)} ({low}–{high})")

    def spoken(self, figures: Figures) -> Numeric:
        return self.number(self.read(figures).value)

    def comparable(self, *tables: Figures) -> bool:
        """Whether games that never end leave this figure undistorted."""
        return self.is_ending or all(table.ends[UNFINISHED].value < _MANY_UNFINISHED for table in tables)

    def difference(self, figures: Figures, other: Figures) -> float:
        """How much higher the first is; 0 unless the intervals lie apart and players would notice."""
        one, two = self.stored(figures), self.stored(other)
        noticed = _NOTICED_SHARE if self.is_share else max(_NOTICED_PART * two.value, _NOTICED_AMOUNT)
        if self.key == UNFINISHED:
            noticed = 0
        apart = (one.low > two.high or one.high < two.low) and (
            self.spoken(figures) != self.spoken(other) or figures.sides != other.sides
        )
        gap = one.value - two.value
        return gap if apart and abs(gap) >= noticed and self.comparable(figures, other) else 0.0


def share_text(share: float) -> Numeric:
    """Short enough for a table."""
    return Numeric(percent(share).replace("under ", "<").replace("over ", ">"))


MINUTES = Metric(
    "minutes",
    Message("Length in minutes"),
    Message("An estimate from the turns and decisions, at one pace for all variants and player counts of a game."),
    (Message("Games are shorter"), Message("Games are longer")),
    Message("Minutes"),
    is_whole=True,
)
BEST_SEAT = Metric(
    "seat_edge",
    Message("Fairness"),
    Message("How often the best seat wins. The nearer to an even share, the fairer the game."),
    (Message("Seats are fairer"), Message("Seats are less fair")),
    Message("Best seat"),
    is_share=True,
    is_edge=True,
)
SKILL = Metric(
    "skill",
    Message("Skill"),
    Message(
        "How often one skilled player wins against casual ones. The further past an even share, the more skill counts."
    ),
    (Message("Skill counts for less"), Message("Skill counts for more")),
    Message("Skill"),
    is_share=True,
    is_edge=True,
)
TIES = Metric(
    "ties",
    Message("Ties"),
    Message("Games with a shared win."),
    (Message("Ties are rarer"), Message("Ties are more common")),
    Message("Ties"),
    is_share=True,
)
MAIN = (MINUTES, BEST_SEAT, SKILL, TIES)
_TURNS = Metric(
    "turns",
    Message("Length in turns"),
    Message("All players' turns in one game."),
    column=Message("Turns"),
    is_whole=True,
)
_LEAD_CHANGES = Metric(
    "lead_changes",
    Message("Lead changes"),
    Message("How often in a game the lead passes to someone else."),
    (Message("The lead changes less often"), Message("The lead changes more often")),
)
_COMEBACKS = Metric(
    "comebacks",
    Message("Comebacks"),
    Message("Games won by whoever was last at half time."),
    (Message("Comebacks are rarer"), Message("Comebacks are more common")),
    is_share=True,
)
_SPREAD = Metric("spread", Message("Gap from first to last"), Message("At the end of a game, in points or progress."))


def endings(game: Game, possible: Collection[str] = ()) -> dict[str, str]:
    """The ending by a house rule is among them only if it is `possible`."""
    by_rule = {BY_RULE: BY_RULE_WORDS} if BY_RULE in possible else {}
    return {**game.ends, **by_rule, UNFINISHED: ""}


def _ending(key: str, words: str) -> Metric:
    if key == UNFINISHED:
        title = Message("Games that never end")
        trends = Message("Fewer games never end"), Message("More games never end")
        help = Message("They are stopped unfinished, and have no winner.")
        return Metric(key, title, help, trends, is_share=True, ending=title)
    ending = declared(words)
    trends = (
        Message("Fewer games end because {ending}", ending=ending),
        Message("More games end because {ending}", ending=ending),
    )
    title, help = Message("Ending: {ending}", ending=ending), Message("The share of games that end this way.")
    return Metric(key, title, help, trends, is_share=True, ending=ending)


def reading_help(figures: Collection[Figures]) -> list[Message]:
    """What the figures mean where there are teams or matches."""
    return [TEAMS_HELP] * any(one.in_teams for one in figures) + [MATCH_HELP] * any(one.is_match for one in figures)


def metrics_of(games: Collection[Game], figures: Collection[Figures] = ()) -> list[Metric]:
    """What can be shown for all of these games with these figures, the most telling first."""
    game, *others = games
    if any(other.name != game.name for other in others):
        return [MINUTES, _TURNS, BEST_SEAT, SKILL, TIES, _LEAD_CHANGES, _COMEBACKS]
    noun, title = clash_noun(game), declared(game.clashes.title())
    trends = Message("There are fewer {clashes}", clashes=noun), Message("There are more {clashes}", clashes=noun)
    clashes = Metric("clashes", title, Message("How many there are in one game."), trends, title)
    possible = {end for one in figures for end in one.ends}
    ends = [_ending(key, words) for key, words in endings(game, possible).items()]
    return [MINUTES, _TURNS, BEST_SEAT, SKILL, *ends, TIES, clashes, _LEAD_CHANGES, _COMEBACKS, _SPREAD]
