"""An option is declared once, and all else follows from that."""

from collections.abc import Sequence
from dataclasses import replace

import pytest

from pnp_engine.compiled.structs import Struct, with_options
from pnp_engine.core.declaring import Choice, OptionTable, flag, keyword, number, numbers, options_of
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES


class Order(Choice):
    CLOCKWISE, BY_AGE = range(2)


class Setup(OptionTable):
    hand: int = number(13, "Hand", "Cards in a hand.", tries=range(3, 6))
    order: Order = keyword("Order", "Who plays next.")


class Team(OptionTable):
    hand: int = number(2, "Shared hand", "Cards that a team shares.", since=2)
    talk: bool = flag("Talk", "Partners may talk.", since=2, for_kernel=lambda allowed: not allowed)
    bonus: Sequence[int] = numbers((), "Bonus", "Points by team.", longest=3, since=2)


class Options:
    setup: Setup
    team: Team


class Compiled(Struct, Options):
    pass


STANDARD = Rules(options_of(Options))


def test_kernels_get_each_option_by_its_whole_key():
    compiled = with_options(Compiled, STANDARD.replace({"team.hand": 5, "setup.order": "by-age", "team.bonus": [4]}))
    assert (compiled.setup.hand, compiled.team.hand, compiled.setup.order) == (13, 5, Order.BY_AGE)
    assert (compiled.team.talk, compiled.team.bonus.tolist()) == (True, [4, 0, 0])


def test_the_designer_tries_what_is_declared():
    assert replace(LINKO, options=STANDARD.options).levers(STANDARD) == {"setup.hand": range(3, 6)}


def test_a_newer_key_is_stored_only_where_it_differs_and_then_raises_the_format():
    assert (STANDARD.stored(), STANDARD.format) == ({"setup.hand": 13, "setup.order": "clockwise"}, 1)
    newer = STANDARD.replace({"team.talk": True})
    assert (newer.stored(), newer.format) == ({**STANDARD.stored(), "team.talk": True}, 2)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_labels_tell_a_games_options_apart(game):
    assert len({option.label for option in game.options} - {""}) == len(game.options)
