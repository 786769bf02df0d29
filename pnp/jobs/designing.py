"""Designing a variant: goals in, and the best three out, the first as a file."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pnp._commands import Word, variant_words, words_of
from pnp._notices import notify
from pnp._plain import (
    AnyPath,
    AsTyped,
    Flag,
    Number,
    as_flag,
    as_number,
    as_path,
    as_text,
    as_texts,
    plain,
    shown,
)
from pnp.games import edition
from pnp.jobs.arguments import AnyVariant, Progress, as_seed, as_variant, check_progress, whole_number
from pnp.jobs.checking import Check
from pnp.jobs.design_obstacles import obstacle
from pnp.jobs.files import Written, check_target, write_file
from pnp.jobs.remembering import stored_study
from pnp.jobs.sources import variant_files
from pnp.poker.names import JOKERS_PER_DECK, SUITED
from pnp.report.design_file import design_text, is_designed
from pnp.results.design import DesignResult, Request
from pnp.results.proposal import Proposal
from pnp.text.language import Language
from pnp.variant.aim import read_aim
from pnp.variant.house_keys import is_look
from pnp.variant.keys import fold, homes, match, unknown_key
from pnp.variant.loading import load_variant, read_option, read_players
from pnp.variant.merging import dropped_players
from pnp.variant.model import Variant, theme_keys
from pnp.variant.places import COMMAND_LINE, blamed
from pnp.variant.seal import is_untouched
from pnp.variant.syntax import mapping_entries
from pnp_engine.core.errors import BadInput, Unmet
from pnp_engine.core.house.reading import is_house_key, part_of
from pnp_engine.core.messages import Message, Place
from pnp_engine.core.options import MAX_CARDS, Rules, Value
from pnp_engine.search.goals import Goals

if TYPE_CHECKING:
    from pnp_engine.search.confirmation import Confirmed
    from pnp_engine.search.race import Budget

MAX_MINUTES, MAX_POKER_DECKS = 1000, 20
_CARDS_A_DECK = len(SUITED) + JOKERS_PER_DECK


class Design(DesignResult):
    """Its `best`, `variant`, `as_json` and `write` are public."""

    def write(self, path: AnyPath, source: str | Path | list[Word] | None = None) -> Written:
        """The best variant, as a file. `source` is the starting variant as the comment's command should name it."""
        if isinstance(source, os.PathLike):
            source = variant_words(as_path("source", source))
        words = source if isinstance(source, list) else words_of(as_text("source", source)) if source else []
        return write_file(design_target(path, self.best[0].start), design_text(self, words).encode())

    def told_in(self, language: Language) -> "Design":
        """With the sentences of its rulebook in this language. Its JSON and its file are those of the English one."""
        return replace(self, best=tuple(_with_words(proposal, language) for proposal in self.best))


def design(
    variant: AnyVariant,
    *,
    players: object = None,
    max_cards: Number = None,
    minutes: Number = None,
    poker_decks: Number = None,
    lock: str | Iterable[str] | None = (),
    fair: Flag = False,
    seed: Number = 1,
    progress: Progress | None = None,
    budget: "Budget | None" = None,
) -> Design:
    """Search for the plainest variants that meet the goals and pass the check. Raises `Unmet` if none is found."""
    check_progress(progress)
    variant = as_variant(variant)
    game = variant.game
    request = Request(
        _counts_that_make_teams(variant) if players is None else read_players(plain("players", players), game),
        None if max_cards is None else whole_number("--max-cards", max_cards, 1, MAX_CARDS + 1),
        None if minutes is None else _checked_minutes(minutes),
        None if poker_decks is None else whole_number("--poker-decks", poker_decks, 1, MAX_POKER_DECKS),
        _locks(variant, [] if lock is None else as_texts("lock", lock)),
        as_flag("fair", fair, False),
        as_seed(seed, "--seed"),
    )
    locked = frozenset(
        key for key in variant.rules if {key, part_of(key), key.partition(".")[0]}.intersection(request.lock)
    )
    fits = _fits_decks(variant, request.poker_decks) if request.poker_decks else None
    goals = Goals(request.players, request.max_cards, request.minutes, fits, locked, request.fair, variant.aim_minutes)
    from pnp_engine.search.confirmation import search

    found = search(game, variant.rules, goals, request.seed, budget, progress, store=stored_study)
    if found.best:
        return Design(request, tuple(_with_words(_proposal(variant, request, one)) for one in found.best))
    if found.nearest:
        reason = obstacle(_proposal(variant, request, found.nearest), found.nearest, request)
    else:
        reason = Message(
            "--players is in the way: no variant within reach can be dealt. {problem}",
            problem=goals.deal_problem(game, variant.rules),
        )
    if request.lock:
        reason += Message("The search could not change {keys:or}; unlocking may help.", keys=request.lock)
    raise Unmet(
        Message(
            "No variant was found for {goals}, so nothing was written.\n{reason}", goals=request.told(), reason=reason
        )
    )


def starting_point(source: str | Path, changes: Mapping[str, object]) -> tuple[Variant, list[str]]:
    """A variant with changes on top, and the rules' keys among them. The search will see that it can be dealt."""
    try:
        game = load_variant(source).game
    except BadInput:
        # This refuses the file too, and adds the mistakes among the changes.
        load_variant(source, changes)
        raise
    options: dict[str, Value] = {}
    others = AsTyped()
    for entry in mapping_entries(changes, COMMAND_LINE):
        try:
            options.update([read_option(game, entry.key, entry.value)])
        except BadInput:
            # No option, or a bad value, which is refused below along with all other mistakes.
            others[entry.key] = entry.value
    variant = load_variant(source, others)
    rules = variant.rules.replace(options)
    if conflict := game.conflict(rules):
        with blamed(COMMAND_LINE):
            raise BadInput(conflict)
    return replace(variant, rules=rules), [*options, *(key for key in others if is_house_key(key) and key in rules)]


def design_target(path: AnyPath, start: Variant) -> Path:
    """Refuses a file that holds anything but an untouched design."""
    target = check_target(path, ".toml", inputs=variant_files(start))
    if target.is_file():
        text = target.read_text(encoding="utf-8", errors="replace")
        if not is_designed(text):
            raise BadInput(
                Message(
                    "{path} exists, and pnp design did not write it. Choose another name, or delete it first.",
                    path=target,
                )
            )
        if not is_untouched(text):
            raise BadInput(
                Message(
                    "{path} was edited after pnp design wrote it. Choose another name, or delete it first.", path=target
                )
            )
    return target


def _counts_that_make_teams(variant: Variant) -> tuple[int, ...]:
    """The search can mend a deal, but never makes teams equal."""
    problems = {count: variant.game.problem(variant.rules, count) for count in variant.players}
    uneven = {count: problem for count, problem in problems.items() if problem and problem.key == "teams.count"}
    kept = tuple(count for count in variant.players if count not in uneven)
    if uneven and kept:
        notify(dropped_players(uneven, kept))
    return kept or variant.players


def _checked_minutes(typed: Number) -> float:
    # A plain float stays one, as the JSON shows it.
    minutes = typed if type(typed) is float else as_number("minutes", typed)
    if minutes is None or not 1 <= minutes <= MAX_MINUTES:
        raise BadInput(
            Message(
                "{key} must be a number from 1 to {most:,}, not {value}.",
                key="--minutes",
                most=MAX_MINUTES,
                value=shown(typed if minutes is None else minutes),
            )
        )
    return minutes


def _locks(variant: Variant, typed: Iterable[str]) -> tuple[str, ...]:
    """Keys and tables as declared. A key's last part will do if only one option has it."""
    keys = list(variant.game.standard)
    tables = dict.fromkeys(key.partition(".")[0] for key in variant.rules)
    known = [*tables, *(part.key for part in variant.rules.house.parts), *variant.rules]
    locks = set()
    for word in (fold(part).removesuffix(".*") for entry in typed for part in entry.split(",")):
        if "=" in word or not word:
            raise BadInput(
                Message(
                    "{key} takes a key or a table, such as setup.hand or deck. To fix a value, use --set.", key="--lock"
                )
            )
        meant = [exact] if (exact := match(word, known)) else [] if "." in word else homes(word, keys)
        if len(meant) != 1:
            raise BadInput(*(one.at(Place("--lock")) for one in unknown_key(word, known, in_file=False).messages))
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
    faces = theme_keys(game, rules)
    theme = {face: look for face, look in start.theme.items() if face in faces or is_look(face)}
    printing = dict(start.printing)
    if game.printed_cards(rules) != game.printed_cards(start.rules):
        printing.pop("only", None)
    if request.poker_decks:
        printing.pop("jokers", None)
        printing["decks"] = request.poker_decks
    aim = read_aim(request.minutes) if request.minutes else start.aim_minutes
    variant = replace(start, rules=rules, players=request.players, printing=printing, theme=theme, aim_minutes=aim)
    return Proposal(start, Check(variant, confirmed.verdict))


def _with_words(proposal: Proposal, language: Language | None = None) -> Proposal:
    from pnp.jobs.rule_changes import rule_changes

    return replace(proposal, told=rule_changes(proposal.variant, proposal.changes, language))
