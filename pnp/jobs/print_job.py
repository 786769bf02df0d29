"""A variant with its print settings, and the parts that are drawn from them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnp._notices import notify
from pnp.games import edition
from pnp.jobs import checking
from pnp.jobs.arguments import Progress
from pnp.jobs.checking import Check, gate, usual_minutes
from pnp.jobs.poker_route import HeldGame, held_game, is_nearly_whole, point_out_shortage, short_game
from pnp.paper.card_pages import card_pages
from pnp.paper.pdf import Document
from pnp.paper.press import Deck, Face, Press
from pnp.paper.selection import select, with_blanks
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.paper.sheets import art_bleed, card_sheets
from pnp.poker.names import JOKERS_PER_DECK
from pnp.text.catalog import load_language
from pnp.variant.model import Variant
from pnp.variant.rules_code import rules_code
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.paper.cricut import CricutSheet
    from pnp.poker.mapping import PokerMapping, Replacement
    from pnp.rulebook.folder import TemplateFolder
    from pnp.rulebook.material import Manuscript

# In mm, as the rulebook for ordinary cards shows it.
_CHART_WIDTH = 170.0


def print_settings(variant: Variant | None, options: Mapping[str, object]) -> PrintSettings:
    """The options given count most, then the variant's [print] table, then the environment."""
    options = {key: value for key, value in options.items() if value is not None or key not in PRINT_OPTIONS}
    stated = {**(variant.printing if variant else {}), **options}
    inherited = {}
    for key in PRINT_OPTIONS:
        if key not in stated and (typed := os.environ.get(name := f"PNP_{key.upper()}")):
            try:
                PrintSettings.of({key: typed})
            except BadInput as error:
                raise BadInput(
                    *(
                        Message("{name} in the environment: {problem}", name=name, problem=problem).at(key=problem.key)
                        for problem in error.messages
                    )
                ) from None
            inherited[key] = typed
    brought = variant and "templates" in variant.printing and "templates" not in options and not variant.typed_templates
    return replace(PrintSettings.of(inherited | stated), templates_brought=bool(brought))


@dataclass
class PrintJob:
    """A variant on its way to paper. Its check runs when first needed, so that bad options are refused before that."""

    variant: Variant
    settings: PrintSettings
    validated: bool
    progress: Progress | None
    _check: Check | None = None

    @cached_property
    def presses(self) -> list[Press]:
        languages = [load_language(typed, self.settings.font) for typed in self.settings.lang]
        shared = self.validated, rules_code(self.variant)
        return [Press(self.variant.title(one.code), self.settings, one, *shared) for one in languages]

    def pass_gate(self) -> Check | None:
        """None if the check is skipped."""
        if self.validated and not self._check:
            self._check = gate(self.variant, self.progress)
        return self._check

    @property
    def press(self) -> Press:
        """In the first language."""
        return self.presses[0]

    @cached_property
    def deck(self) -> Deck:
        return self.deck_for(self.settings)

    def deck_for(self, settings: PrintSettings) -> Deck:
        return edition(self.variant.game).deck(
            self.variant, replace(self.press, settings=settings), art_bleed(settings)
        )

    def _chosen(self, settings: PrintSettings) -> Deck:
        """The cards that are to be printed."""
        deck = self.deck if art_bleed(settings) == art_bleed(self.settings) else self.deck_for(settings)
        if not settings.blanks:
            return select(deck, settings.only)
        blank = edition(self.variant.game).blank_card(self.variant, self.press, art_bleed(settings))
        return with_blanks(deck, settings.only, blank, settings.blanks)

    def sheets(self, *, first_pass: bool = False) -> Document:
        """The cards as a PDF, even if they are to be images too. The `first_pass` has their fronts alone."""
        settings = self.settings
        if settings.image_folder:
            settings = replace(settings, format="pdf", cutter="none")
        if any(settings.offset) and settings.layout in ("fronts", "fold") and settings.format == "pdf":
            notify(
                Message("--offset moves the backs of two-sided sheets, so it does nothing without --layout duplex.").at(
                    key="print.offset"
                )
            )
        lay_out = card_pages if settings.format == "pages" else card_sheets
        laid = replace(settings, layout="fronts") if first_pass else settings
        return lay_out(self._chosen(settings), replace(self.press, settings=laid))

    def cricut_sheets(self, other_parts: Mapping[str, Sequence[Face]]) -> "dict[str, CricutSheet]":
        from pnp.paper.cricut import cricut_sheets

        return cricut_sheets({"cards": self._chosen(self.settings).faces, **other_parts}, self.settings)

    def images(self, folder: Path, other_parts: Mapping[str, Sequence[Face]]) -> dict[str, bytes]:
        """Only a Cricut takes the other parts."""
        from pnp.paper.cricut import cricut_files
        from pnp.paper.images import shop_files, tts_files

        if self.settings.cutter == "cricut":
            files = cricut_files(self.cricut_sheets(other_parts))
        elif self.settings.format == "shop":
            files = shop_files(self._chosen(self.settings), self.press)
        else:
            own, code = self.variant.rules.house.cards, self.press.language.code
            titles = {card.name: self.variant.title_of(card, code) for card in own}
            files = tts_files(self._chosen(self.settings), self.press, folder, titles)
        mark = {} if self.validated else {"not-validated.txt": f"{self.press.footer()}\n".encode()}
        return files | mark

    @cached_property
    def poker(self) -> "PokerMapping":
        variant, game, decks = self.variant, edition(self.variant.game), self.settings.decks
        jokers = JOKERS_PER_DECK * decks if self.settings.jokers is None else self.settings.jokers
        mapping = game.poker_mapping(variant.rules, decks, jokers)
        self.pass_gate()
        own = game.own_cards(variant, Press(variant.title(), self.settings))
        return replace(
            mapping,
            short_play_checked=self._short_play_passes(mapping),
            replacement=self._on_offer(game.replacement(variant.rules, mapping)),
            effects={card.name: effect for card in own if (effect := card.words.in_a_line)},
        )

    def _short_play_passes(self, mapping: "PokerMapping") -> bool:
        short = short_game(self.variant, mapping) if self.validated and is_nearly_whole(mapping) else None
        return short is not None and self._passes(short)

    def _on_offer(self, offer: "Replacement | None") -> "Replacement | None":
        """None if that game cannot seat all the players, or fails its check."""
        if offer is None:
            return None
        variant = replace(self.variant, rules=self.variant.rules.replace(offer.changes))
        if any(variant.game.problem(variant.rules, count) for count in variant.players):
            return None
        if not self.validated:
            return offer
        return replace(offer, checked=True) if self._passes(variant) else None

    def _passes(self, variant: Variant) -> bool:
        return checking.check(variant, progress=self.progress).verdict != "fail"

    @cached_property
    def held(self) -> HeldGame:
        return held_game(self.variant, self.poker, self.pass_gate(), self.progress)

    def poker_document(self) -> Document:
        from pnp.poker.document import poker_document
        from pnp.poker.special_cards import legend_cards

        press = replace(self.press, code=rules_code(self.held.variant))
        variant, mapping, game = self.held.variant, self.held.mapping, edition(self.variant.game)
        return poker_document(
            press,
            lambda width: game.poker_chart(variant, press, mapping, width),
            game.poker_reference(variant, press, mapping),
            max(variant.players),
            legend_cards(press, mapping, game.own_cards(variant, press)),
            press.printed_code,
        )

    @cached_property
    def templates(self) -> "TemplateFolder | None":
        from pnp.rulebook.folder import TemplateFolder

        folder = self.settings.templates
        return TemplateFolder(folder, self.settings.templates_brought) if folder else None

    def manuscript(self, press: Press) -> "Manuscript":
        from pnp.rulebook.house_material import with_house
        from pnp.rulebook.writing import write_manuscript

        variant, poker, check = self.variant, None, self.pass_gate()
        if self.settings.poker:
            variant, poker, check = self.held.variant, self.held.mapping, self.held.check
            press = replace(press, code=rules_code(variant))
            point_out_shortage(self.held)
        minutes = usual_minutes(check) if check else None
        game = edition(variant.game)
        material = game.rulebook_material(variant, press, poker)
        material = with_house(material, variant, press, lambda *told: game.tell(variant, *told))
        if poker:
            chart = game.poker_chart(variant, press, poker, _CHART_WIDTH)
            material = replace(material, figures={**material.figures, "poker-chart": chart})
        return write_manuscript(variant, press, material, minutes, self.templates, press.printed_code)
