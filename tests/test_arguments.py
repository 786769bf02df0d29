"""Every public function takes what a person would pass, or refuses it with a BadInput."""

import inspect
import json
import re
import shutil
from decimal import Decimal
from fractions import Fraction
from itertools import count
from pathlib import Path, PurePath

import numpy as np
import pytest

import pnp
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from tests.surface import TINY

pytestmark = pytest.mark.filterwarnings("ignore::pnp.Notice")

SMALL = {"extends": "linko", "players": 2, "setup": {"hand": 5}, "deck": {"values": 4}}
TABLES = "deck,setup,turn,snatch,end,score"
# Arguments that work, for each public function.
CALLS = {
    "load_variant": {"source": "linko"},
    "list_variants": {},
    "write_starter": {"path": "new.toml"},
    "check": {"variant": SMALL, "games": 5},
    "compare": {"variants": [SMALL, SMALL], "games": 5},
    "sweep": {"variant": SMALL, "values": {"setup.hand": [4]}, "games": 5},
    "design": {"variant": "linko", "players": 2, "lock": TABLES, "budget": TINY},
    "simulate": {"variant": SMALL, "games": 2},
    "replay": {"path": "games.jsonl"},
    "export_kit": {"variant": SMALL, "folder": "kit", "check": False},
    "write_cards": {"variant": SMALL, "path": "out.pdf", "check": False, "only": "1x1"},
    "write_rules": {"variant": SMALL, "path": "out.md", "check": False},
    "write_poker": {"variant": SMALL, "path": "out.pdf", "check": False},
    "map_poker": {"variant": SMALL, "check": False},
    "write_calibration": {"path": "out.pdf"},
    "write_translation": {"language": "sv", "path": "out.po"},
    "write_proof": {"language": "en", "path": "out.pdf"},
}
# `budget` is there for tests, and no part of the manual.
PARAMETERS = [
    (name, parameter)
    for name in CALLS
    for parameter in inspect.signature(getattr(pnp, name)).parameters
    if parameter not in ("options", "budget")
]
SLIPS = [None, 3, -1, 2.5, float("nan"), 10**5000, True, "", "3", "x\0", "\ud800", b"x", b"", [], [None], [[3]], {}]
SLIPS += [
    {3: None},
    object(),
    1j,
    np.int64(3),
    np.float32(3),
    np.True_,
    np.array(3),
    np.array([2, 3]),
    np.zeros((2, 2)),
]


class Located:
    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return self.path


class Begun(Exception):
    """The arguments were taken, and the long work would start."""


@pytest.fixture
def no_long_work(folder, monkeypatch):
    pnp.simulate(SMALL, games=3, record="games.jsonl")

    def begin(*_, **__):
        raise Begun

    for target in (
        # The search first, so that it does not import the stand-in for good.
        "pnp_engine.search.confirmation.search",
        "pnp_engine.judge.selfplay.Arena",
        "pnp.jobs.kit.render_kit",
        *(f"pnp.jobs.printing.render_{what}" for what in ("cards", "rules", "poker", "calibration")),
        "pnp.jobs.translating.render_proof",
    ):
        monkeypatch.setattr(target, begin)


def call(name, /, **arguments):
    return getattr(pnp, name)(**CALLS[name] | arguments)


def is_taken(function, /, *arguments, **named):
    """Any other error fails the test."""
    try:
        function(*arguments, **named)
    except Begun:
        pass
    except pnp.BadInput as error:
        assert str(error).isprintable() or "\n" in str(error)
        return False
    return True


def test_the_table_has_every_public_function():
    assert set(CALLS) == {name for name in pnp.__all__ if inspect.isfunction(getattr(pnp, name))}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "parameter"), PARAMETERS)
def test_a_slip_is_taken_or_refused(no_long_work, name, parameter):
    taken = []
    for slip in SLIPS:
        Path("new.toml").unlink(missing_ok=True)
        taken.append(is_taken(call, name, **{parameter: slip}))
    has_default = inspect.signature(getattr(pnp, name)).parameters[parameter].default is not inspect.Parameter.empty
    assert taken[0] == has_default
    assert not is_taken(call, name, **{parameter: object()})


@pytest.mark.slow
@pytest.mark.parametrize("key", PRINT_OPTIONS)
def test_a_slip_in_a_print_option_is_taken_or_refused(no_long_work, key):
    assert is_taken(call, "write_cards", **{key: None})
    for slip in SLIPS:
        is_taken(call, "write_cards", **{key: slip})
        is_taken(pnp.load_variant, "linko", {f"print.{key}": slip})


@pytest.mark.parametrize("key", ["setup.hand", "deck.copies", "snatch.victims", "turn.may_pass", "title", "theme.7"])
def test_a_slip_in_a_change_is_taken_or_refused(no_long_work, key):
    assert False in [is_taken(pnp.load_variant, "linko", {key: slip}) for slip in SLIPS]
    assert False in [is_taken(pnp.sweep, "linko", {key: [slip]}) for slip in SLIPS]


def test_a_slip_for_a_results_method_is_taken_or_refused(folder):
    designed, variant = call("design"), pnp.load_variant("linko")
    methods = [call(name).write_report for name in ("check", "compare", "sweep")] + [designed.write]
    assert not any(is_taken(method, slip) for method in methods for slip in SLIPS)
    assert False in [is_taken(method, slip) for method in (variant.title, variant.note) for slip in SLIPS]
    assert methods[0](Located(b"report.html")).path.is_file()


def outcome(result):
    """As plain JSON, or as the bytes that were written."""
    if isinstance(result, pnp.Written | list):
        return [one.path.read_bytes() for one in (result if isinstance(result, list) else [result])]
    return json.dumps(result if isinstance(result, dict) else result.as_json())


@pytest.mark.parametrize("name", [name for name in CALLS if "variant" in CALLS[name]])
def test_a_variant_is_a_name_a_path_or_a_mapping(no_long_work, monkeypatch, name):
    Path("mine.toml").write_text('extends = "linko-duel"\n')
    loaded = []
    monkeypatch.setattr(
        "pnp.jobs.arguments.load_variant", lambda one: loaded.append(pnp.load_variant(one)) or loaded[-1]
    )
    forms = ["linko-duel", "mine.toml", PurePath("mine.toml"), Located("mine.toml"), {"extends": "linko-duel"}]
    assert all(is_taken(call, name, variant=form) for form in forms)
    assert [one.rules for one in loaded] == [pnp.load_variant("linko-duel").rules] * len(forms)


@pytest.mark.parametrize("three", ["3", " 3 ", 3.0, np.int8(3), np.float32(3), np.array(3), Decimal(3), Fraction(3)])
def test_any_kind_of_number_gives_the_same_plain_result(folder, three):
    def results(n):
        variant = pnp.load_variant(SMALL, {"setup.hand": n})
        return [
            outcome(pnp.simulate(variant, players=n, games=n, seed=n, jobs=n, record="games.jsonl")),
            pnp.replay("games.jsonl", n),
            outcome(pnp.check(variant, games=n, seed=n)),
            outcome(pnp.compare((variant for _ in "ab"), games=n, seed=n)),
            outcome(pnp.sweep(variant, {"setup.row": [n]}, games=n, seed=n)),
            outcome(pnp.map_poker(variant, decks=n, jokers=n, check=False)),
        ]

    assert results(three) == results(3)


def test_a_design_names_a_start_that_has_no_file_by_its_rules(folder):
    bonus = [0] * 9 + [1]
    found = call("design", variant={"extends": "linko", "score.seat_bonus": bonus})
    typed = f"""--set "score.seat_bonus={str(bonus).replace(" ", "")}" --players 2 --lock deck"""
    (line,) = re.findall("# Found by.*", found.write("found.toml").path.read_text(encoding="utf-8"))
    assert line.startswith(f"# Found by: pnp design linko {typed}") and line.endswith("--seed 1")


def test_a_designs_goals_are_plain():
    goals = {"max_cards": np.int64(200), "minutes": np.float32(90), "poker_decks": "3", "fair": np.False_, "seed": 2.0}
    found = call("design", players=np.array([2]), lock=iter(TABLES.split(",")), **goals)
    assert outcome(found) == outcome(call("design", max_cards=200, minutes=90, poker_decks=3, seed=2))


@pytest.mark.parametrize("listed", [np.array, tuple, iter, set, lambda two: range(two[0], two[1] + 1)])
def test_any_kind_of_list(listed):
    variant = pnp.load_variant("linko", {"score.seat_bonus": listed([0, 1]), "turn.may_pass": np.True_}, listed([2, 3]))
    assert variant == pnp.load_variant("linko", {"score.seat_bonus": [0, 1], "turn.may_pass": True}, [2, 3])
    swept = call("sweep", values={"setup.hand": listed([3, 4])})
    assert outcome(swept) == outcome(call("sweep", values={"setup.hand": [3, 4]}))
    assert PrintSettings.of({"offset": listed([1, 2])}).offset == (1, 2)


def test_none_is_the_default(folder):
    nothing = dict.fromkeys(["players", "bots", "games", "seed", "jobs", "rotate", "record", "progress"])
    assert pnp.simulate(SMALL, **nothing) == pnp.simulate(SMALL)
    assert call("write_cards", variant=SMALL | {"print.paper": "letter"}, paper=None, bleed=None)[0].paper == "Letter"


def test_check_none_skips_the_check_as_the_release_did(folder):
    broken = SMALL | {"setup": {"hand": 1}}
    with pytest.raises(pnp.CheckFailed):
        pnp.map_poker(broken)
    assert pnp.map_poker(broken, check=None) == pnp.map_poker(broken, check=False)


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("compare", {"variants": "linko"}, "2 to 12 variants, not 1"),
        ("compare", {"variants": SMALL}, "2 to 12 variants, not 1"),
        ("compare", {"variants": ["linko", 3]}, "a path or a mapping, not 3"),
        ("check", {"variant": Path("linko")}, "no file linko. For the bundled variant, pass its name as a text"),
        ("check", {"variant": None}, "a path or a mapping, not None"),
        ("check", {"games": "many"}, "games must be a whole number from 1 to 1,000,000, not 'many'"),
        ("simulate", {"players": np.float64(2.5)}, "players must be a whole number from 2 to 10, not 2.5"),
        ("simulate", {"players": "11"}, "2 to 10 players, not 11"),
        ("sweep", {"values": {"setup.hand": count()}}, "values has more than 100,000 values"),
        ("sweep", {"values": ["setup.hand"]}, "values must be a mapping"),
        ("write_rules", {"path": ""}, "path must be a path, not ''"),
        ("export_kit", {"folder": 3}, "folder must be a path, not 3"),
    ],
)
def test_a_refusal_names_the_cause(folder, name, arguments, cause):
    with pytest.raises(pnp.BadInput, match=cause):
        call(name, **arguments)
    assert not any(folder.iterdir())


def test_a_starter_from_a_mapping_or_a_variant_holds_all_of_it(folder):
    source = SMALL | {"title": {"en": "A", "de": "B"}, "notes": "C", "print.paper": "letter", "theme.back": "teal"}
    wanted = pnp.load_variant(source, {"setup.row": 4, "name": "new"})
    for form in (source, pnp.load_variant(source)):
        assert pnp.load_variant(pnp.write_starter("own/new.toml", form, {"setup.row": np.int64(4)}).path) == wanted
        shutil.rmtree("own")
