"""Designing a variant: goals in, and the best three out, the first as a file."""

import json
import math
import shlex
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.games import edition
from pnp.jobs.checking import MAX_SEED, Check, Progress, whole_number
from pnp.jobs.files import Written, check_target, write_file
from pnp.jobs.proposals import Proposal
from pnp.poker.names import JOKERS_PER_DECK, SUITED
from pnp.variant.keys import fold, homes, match, unknown_key
from pnp.variant.loading import load_variant, read_option, read_players
from pnp.variant.model import Variant, player_range
from pnp.variant.places import COMMAND_LINE
from pnp.variant.seal import is_untouched, sealed
from pnp.variant.syntax import flatten
from pnp.variant.writing import changes_text
from pnp_engine.errors import BadInput, Unmet
from pnp_engine.game import Game
from pnp_engine.options import MAX_CARDS, Rules
from pnp_engine.search.goals import Goal, Goals
from pnp_engine.words import counted

if TYPE_CHECKING:
    from pnp_engine.search.confirmation import Confirmed
    from pnp_engine.search.race import Budget

MAX_MINUTES, MAX_POKER_DECKS = 1000, 20
_CARDS_A_DECK = len(SUITED) + JOKERS_PER_DECK
_OPENING = "Designed for"


@dataclass(frozen=True)
class Request:
    """The goals, as they were asked for."""

    players: tuple[int, ...]
    max_cards: int | None
    minutes: float | None
    poker_decks: int | None
    lock: tuple[str, ...]
    fair: bool
    seed: int

    def flags(self) -> list[str]:
        limits = {"max-cards": self.max_cards, "minutes": self.minutes, "poker-decks": self.poker_decks}
        words = ["--players", ",".join(map(str, self.players))]
        words += [word for name, limit in limits.items() if limit for word in (f"--{name}", f"{limit:g}")]
        words += [word for key in self.lock for word in ("--lock", key)]
        return [*words, *["--fair"] * self.fair, "--seed", str(self.seed)]

    def told(self) -> str:
        goals = (
            f"{player_range(self.players)} players",
            self.max_cards and f"at most {counted(self.max_cards, 'card')}",
            self.minutes and f"at most {self.minutes:g} minutes",
            self.poker_decks and counted(self.poker_decks, "poker deck"),
            self.fair and "even seats",
            self.lock and f"no change to {' or '.join(self.lock)}",
        )
        return ", ".join(goal for goal in goals if isinstance(goal, str))


@dataclass(frozen=True)
class Design:
    """What the designer found. `best`, `variant`, `as_json` and `write` are public."""

    request: Request
    # One to three, the best first.
    best: tuple[Proposal, ...]

    @property
    def variant(self) -> Variant:
        return self.best[0].variant

    @property
    def evidence(self) -> str:
        verdict = min((proposal.check.detail for proposal in self.best), key=lambda one: one.games)
        return (
            f"The figures come from the check, on seed {verdict.seed}, which the search never used: {verdict.games:,} "
            "games or more for each bot and player count. Bots measure balance and length, not fun."
        )

    def as_json(self) -> dict[str, Any]:
        goals = dict(vars(self.request))
        whole = {
            "variant": self.best[0].start.name,
            "seed": goals.pop("seed"),
            "goals": goals,
            "best": [proposal.as_json() for proposal in self.best],
        }
        return dict(json.loads(json.dumps(whole)))

    def write(self, path: str | Path, source: str | None = None) -> Written:
        """The best variant, as a file. `source` is the starting variant as the comment's command should name it."""
        first, variant = self.best[0], self.variant
        comment = [
            f"{_OPENING} {self.request.told()}.",
            "",
            f"Found by: pnp design {source or shlex.quote(first.start.name)} {shlex.join(self.request.flags())}",
            *first.facts(),
            *(f"Warning: {message}" for message in first.warnings()),
            replace(self, best=(first,)).evidence,
        ]
        text = changes_text(variant, "\n".join(comment))
        return write_file(design_target(path), sealed(text).encode())


def design(
    variant: Variant,
    *,
    players: object = None,
    max_cards: int | None = None,
    minutes: float | None = None,
    poker_decks: int | None = None,
    lock: str | Iterable[str] = (),
    fair: bool = False,
    seed: int = 1,
    progress: Progress | None = None,
    budget: "Budget | None" = None,
) -> Design:
    """Search for the plainest variants that meet the goals and pass the check. Raises `Unmet` if none is found."""
    game = variant.game
    request = Request(
        variant.players if players is None else read_players(players, game),
        None if max_cards is None else whole_number("--max-cards", max_cards, 1, MAX_CARDS + 1),
        None if minutes is None else _checked_minutes(minutes),
        None if poker_decks is None else whole_number("--poker-decks", poker_decks, 1, MAX_POKER_DECKS),
        _locks(game, [lock] if isinstance(lock, str) else lock),
        bool(fair),
        whole_number("--seed", seed, 0, MAX_SEED),
    )
    locked = frozenset(key for key in variant.rules if {key, key.partition(".")[0]}.intersection(request.lock))
    fits = _fits_decks(variant, poker_decks) if poker_decks else None
    goals = Goals(request.players, max_cards, minutes, fits, locked, request.fair)
    from pnp_engine.search.confirmation import search

    found = search(game, variant.rules, goals, seed, budget, progress)
    if found.best:
        return Design(request, tuple(_proposal(variant, request, one) for one in found.best))
    if found.nearest:
        reason = _obstacle(_proposal(variant, request, found.nearest), found.nearest.misses, request)
    else:
        reason = (
            f"--players is in the way: no variant within reach can be dealt. {goals.deal_problem(game, variant.rules)}"
        )
    advice = f" The search could not change {' or '.join(request.lock)}; unlocking may help." if request.lock else ""
    raise Unmet(f"No variant was found for {request.told()}, so nothing was written.\n{reason}{advice}")


def starting_point(source: str | Path, changes: Mapping[str, object]) -> tuple[Variant, list[str]]:
    """A variant with changes on top, and the options among them. The search will see that it can be dealt."""
    game = load_variant(source).game
    with COMMAND_LINE.blamed():
        entries = [entry for key, typed in changes.items() for entry in flatten(fold(key), typed, COMMAND_LINE)]
        options = dict(read_option(game, one.key, one.value) for one in entries if match(one.key, game.standard))
    variant = load_variant(source, {one.key: one.value for one in entries if not match(one.key, options)})
    rules = variant.rules.replace(options)
    if conflict := game.conflict(rules):
        raise COMMAND_LINE.refusal(conflict[1])
    return replace(variant, rules=rules), list(options)


def design_target(path: str | Path) -> Path:
    """Refuses a file that holds anything but an untouched design."""
    target = check_target(path, ".toml")
    if target.is_file():
        text = target.read_text(encoding="utf-8", errors="replace")
        designed = text.startswith(f"# {_OPENING}")
        if not (designed and is_untouched(text)):
            why = "was edited after pnp design wrote it" if designed else "exists, and pnp design did not write it"
            raise BadInput(f"{target} {why}. Choose another name, or delete it first.")
    return target


def _checked_minutes(minutes: float) -> float:
    is_number = isinstance(minutes, int | float) and not isinstance(minutes, bool) and math.isfinite(minutes)
    if not is_number or not 1 <= minutes <= MAX_MINUTES:
        raise BadInput(f"--minutes must be a number from 1 to {MAX_MINUTES:,}, not {minutes!r}.")
    return minutes


def _locks(game: Game, typed: Iterable[str]) -> tuple[str, ...]:
    """Keys and tables as declared. A key's last part will do if only one option has it."""
    keys = list(game.standard)
    known = [*dict.fromkeys(key.partition(".")[0] for key in keys), *keys]
    locks = set()
    for word in (fold(part).removesuffix(".*") for entry in typed for part in entry.split(",")):
        if "=" in word or not word:
            raise BadInput("--lock takes a key or a table, such as setup.hand or deck. To fix a value, use --set.")
        meant = [exact] if (exact := match(word, known)) else [] if "." in word else homes(word, keys)
        if len(meant) != 1:
            raise BadInput(f"--lock: {unknown_key(word, known, in_file=False)}")
        locks.update(meant)
    return tuple(key for key in known if key in locks)


def _fits_decks(start: Variant, decks: int) -> Callable[[Rules], bool]:
    game, jokers = start.game, JOKERS_PER_DECK * decks
    solve = edition(game).poker_mapping
    mapping = solve(start.rules, decks, jokers)
    # Markers are printed, but take no poker card.
    markers = game.printed_cards(start.rules) - sum(map(len, mapping.cards.values())) - sum(mapping.missing.values())

    @cache
    def fits(rules: Rules) -> bool:
        return game.printed_cards(rules) - markers <= _CARDS_A_DECK * decks and not solve(rules, decks, jokers).missing

    return fits


def _proposal(start: Variant, request: Request, confirmed: "Confirmed") -> Proposal:
    """With the start's looks and print options, as far as they suit the new pack."""
    game, rules = start.game, confirmed.rules
    faces = edition(game).theme_keys(rules) if start.theme else ()
    theme = {face: look for face, look in start.theme.items() if face in faces}
    printing = dict(start.printing)
    if game.printed_cards(rules) != game.printed_cards(start.rules):
        printing.pop("only", None)
    if request.poker_decks:
        printing.pop("jokers", None)
        printing["decks"] = request.poker_decks
    variant = replace(start, rules=rules, players=request.players, printing=printing, theme=theme)
    return Proposal(start, Check(variant, confirmed.verdict))


def _obstacle(nearest: Proposal, misses: Iterable[Goal], request: Request) -> str:
    if failures := nearest.check.headlines("fail"):
        return (
            f"The check is in the way: every variant tried for {player_range(request.players)} players fails it. "
            f"The best was {nearest.heading}. {failures[0].message}"
        )
    variant = nearest.variant
    flags, needs = [], []
    for goal in misses:
        if goal == "max_cards":
            flag, need = "--max-cards", f"has {nearest.cards} cards"
        elif goal == "minutes":
            flag, need = "--minutes", f"takes up to {math.ceil(nearest.minutes)} minutes"
        else:
            decks = edition(variant.game).poker_mapping(variant.rules, 1, JOKERS_PER_DECK).decks_needed
            flag, need = "--poker-decks", f"needs {decks} poker decks" if decks else "fits no number of poker decks"
        flags.append(flag)
        needs.append(need)
    return (
        f"{' and '.join(flags)} {'is' if len(flags) == 1 else 'are'} in the way. "
        f"The nearest variant found that passes its check {' and '.join(needs)}: {nearest.heading}."
    )
