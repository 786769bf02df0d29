"""What a check has to say, in the words that the terminal and the report share."""

from dataclasses import dataclass
from functools import cached_property

from pnp.report.differences import differences
from pnp.report.facts import certainty, endings, length
from pnp.report.metrics import ENOUGH_GAMES, PLAYER_KINDS, Metric, Series, metrics_of
from pnp.report.part_lines import brief_part_lines, part_lines
from pnp.report.sentences import NOT_FUN, Point, shows_with
from pnp.report.topics import CHECKS, LABELS
from pnp.results.check import CheckResult, WordedFinding
from pnp.results.wording import likely_cause
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_GAMES, JUDGES, LEVELS, Level

FIRST_SCREEN = 5
# Doubts that more games would not end.
_LOST, _UNTESTED = ("bots-lost", "plan-and-skill"), ("rule-untested",)


@dataclass(frozen=True)
class CheckSummary:
    check: CheckResult

    @property
    def too_few(self) -> bool:
        games = self.check.detail.games
        return games < ENOUGH_GAMES or (games < DEFAULT_GAMES and bool(self._close))

    @property
    def needs_more_games(self) -> bool:
        """Before anything else is worth doing."""
        return self.too_few and self.level != "fail"

    @property
    def level(self) -> Level:
        """The verdict, except that a pass on too few games, or by bots that are lost, is none."""
        return "unsure" if self.check.verdict == "pass" and (self.too_few or self._lost) else self.check.verdict

    @property
    def label(self) -> Message:
        return LABELS[self.level]

    @property
    def headline(self) -> Message:
        return self._verdict + self._untested

    @property
    def _verdict(self) -> Message:
        if self.level == "fail":
            return Message("This game does not work as it stands.")
        if self.level == "unsure" and not self.too_few:
            return Message("No fault showed, but the bots have not learnt how to play this.")
        if self.level == "unsure":
            return Message("No fault showed, but these were too few games to be sure.")
        if self.level == "pass" and (self.doubts or self._untested):
            return Message("It works, as far as the bots can tell.")
        if self.level == "pass":
            return Message("It works: the bots found nothing wrong.")
        if self.too_few:
            return Message(
                "There is one thing to know, and these were too few games to be sure of the rest.",
                "There are {count} things to know, and these were too few games to be sure of the rest.",
                count=len(self.alarms),
            )
        return Message(
            "It can be played, but there is one thing to know first.",
            "It can be played, but there are {count} things to know first.",
            count=len(self.alarms),
        )

    @property
    def _untested(self) -> Message | None:
        variant = self.check.variant
        texts = [part.key for part in variant.rules.house.parts if variant.text_of(part)]
        if variant.notes and texts:
            return Message("The house notes, and your own words on {parts:and}, were not tested.", parts=texts)
        if texts:
            return Message("Your own words on {parts:and} were not tested.", parts=texts)
        return Message("The house notes were not tested.") if variant.notes else None

    @cached_property
    def first_screen(self) -> list[Point]:
        """What matters most."""
        return [*self._urgent, *([] if self.level == "fail" else self._how_it_plays)][:FIRST_SCREEN]

    @property
    def _urgent(self) -> list[Point]:
        """A failure ends the playing, so its close calls mean nothing."""
        return [*self.alarms, *(self._blind_spots if self.level == "fail" else self.doubts)]

    @property
    def _how_it_plays(self) -> list[Point]:
        told = {key for found in self._alarming for key in CHECKS[found.check].metrics}
        felt = {metric.key for metric in self.metrics if metric.column or metric.is_ending}
        news = [point for point in self.differences if point.about in felt - told]
        # With too few games, close calls are only listed by their subject.
        listed = self._close if self.too_few else []
        named = {found.key for found in (*self._alarming, *self._open) if found not in listed}
        parts = [point for point in brief_part_lines(self.check) if point.about not in named]
        return [*parts, *news, *length(self.check), *self._quirks, Point(NOT_FUN)]

    @property
    def more(self) -> int:
        """The alarms and doubts that the first screen has no room for."""
        return max(0, len(self._urgent) - FIRST_SCREEN)

    @property
    def parts(self) -> list[Point]:
        return part_lines(self.check)

    @cached_property
    def _alarming(self) -> list[WordedFinding]:
        """Worst first."""
        order = list(CHECKS)
        found = self.check.headlines("fail", "warn")
        return sorted(found, key=lambda one: (-LEVELS.index(one.verdict), order.index(one.check)))

    def causes(self, level: Level) -> list[str]:
        return list(dict.fromkeys(found.cause for found in self._alarming if found.verdict == level and found.cause))

    @cached_property
    def alarms(self) -> list[Point]:
        """Each kind of finding is told once, for all the tables where it showed."""
        return [self._point(found, self._fault(found)) for found in self._alarming]

    def _fault(self, found: WordedFinding) -> Message:
        topic = CHECKS[found.check]
        if found.what in ("length", "length-aimed"):
            aimed = found.what == "length-aimed"
            is_short = found.figures["minutes"] < found.figures["aim"] if aimed else found.value < 1
            return Message("Games are too short") if is_short else Message("Games are too long")
        return (topic.team_fault if self.check.variant.rules["teams.count"] else None) or topic.fault

    @cached_property
    def _open(self) -> list[WordedFinding]:
        return [found for found in self.check.headlines("fail", "warn", "unsure") if found.verdict == "unsure"]

    @property
    def _lost(self) -> list[WordedFinding]:
        """At one table for each check. Another table's close call must not hide it."""
        lost = (found for found in self.check.findings if found.what in _LOST)
        return list({found.check: found for found in lost}.values())

    @property
    def _close(self) -> list[WordedFinding]:
        return [found for found in self._open if found.what not in (*_LOST, *_UNTESTED)]

    @property
    def _blind_spots(self) -> list[Point]:
        unused = [found for found in self._open if found.what in _UNTESTED]
        return [
            *(self._point(found, Message("The bots are lost")) for found in self._lost),
            *(self._point(found, Message("Not tested")) for found in unused),
        ]

    @cached_property
    def doubts(self) -> list[Point]:
        """The checks that stayed unsure."""
        if self._close and (self.too_few or self.level == "fail"):
            subjects = list(dict.fromkeys(CHECKS[found.check].subject for found in self._close))
            return [*self._blind_spots, Point(Message("Still open: {subjects:and}.", subjects=subjects))]
        return [*self._blind_spots, *(self._point(found, Message("Too close to call")) for found in self._close)]

    def kind_of_player(self, found: WordedFinding) -> Message | None:
        """For the checks that casual and skilled players each sit for."""
        if {other.bot for other in self._family(found)} != set(JUDGES) or found.key:
            return None
        return PLAYER_KINDS["casual" if found.bot == "casual" else "expert"]

    def _point(self, found: WordedFinding, lead: Message) -> Point:
        kind, family = self.kind_of_player(found), self._family(found)
        differs = kind and any(other.players == found.players and other.message != found.message for other in family)
        notes = [Message("a warning")] * (found.verdict == "warn" and self.level == "fail") + [kind] * bool(differs)
        if notes:
            lead = Message("{lead} ({notes:list})", lead=lead, notes=notes)
        return Point(found.sentence, lead, self._background(found), tuple(self.check.commands(found)))

    def _background(self, found: WordedFinding) -> tuple[Message, ...]:
        sentences = [likely_cause(found, self.check.variant.rules)]
        kind, family = self.kind_of_player(found), self._family(found)
        alike = [other for other in family if (other.alarm if found.alarm else other.verdict == "unsure")]
        if len({(other.players, kind and other.bot) for other in alike}) > 1 and found.check != "dead-rule":
            sentences.append(shows_with(((other.players, other.bot) for other in alike), bool(kind)))
        others = [other for other in family if other.bot not in {one.bot for one in alike}]
        if kind and others and all(other.verdict == "pass" for other in others):
            sentences.append(
                Message("Casual players do not run into this.")
                if others[0].bot == "casual"
                else Message("Skilled players do not run into this.")
            )
        return tuple(filter(None, sentences))

    def _family(self, found: WordedFinding) -> list[WordedFinding]:
        return [other for other in self.check.findings if (other.check, other.key) == (found.check, found.key)]

    @property
    def is_standard(self) -> bool:
        return not self.check.variant.changes and self.check.detail.figures == self.check.detail.standard

    @cached_property
    def metrics(self) -> list[Metric]:
        return metrics_of([self.check.variant.game], self.check.detail.figures)

    @property
    def series(self) -> list[Series]:
        detail = self.check.detail
        ours = Series(Message("this game"), detail.figures)
        # Translators: the standard game, in a legend beside "this game". Keep it short.
        return [ours] if self.is_standard else [ours, Series(Message("standard"), detail.standard)]

    @cached_property
    def differences(self) -> list[Point]:
        detail = self.check.detail
        return [] if self.is_standard else differences(self.metrics, detail.figures, detail.standard, detail.games)

    @property
    def _quirks(self) -> list[Point]:
        return list(map(Point, self.check.advice))

    @property
    def good_to_know(self) -> list[Point]:
        """But for what the first screen has said."""
        points = [*length(self.check), *endings(self.check), *self._quirks, Point(NOT_FUN)]
        return [point for point in points if point not in self.first_screen]

    @property
    def certainty(self) -> list[Point]:
        played, *caveats = map(Point, certainty(self.check, self.too_few))
        return [played, *self.doubts, *caveats]
