"""All of a variant's mistakes come in one refusal, and nothing that merely follows from them."""

import pytest

from pnp.variant.loading import assigned_changes, load_variant, parse_assignments
from pnp_engine.core.errors import BadInput
from tests.variant.files import BASE, load, write
from tests.variant.test_refusals import FAULTS

pytestmark = [pytest.mark.usefixtures("folder"), pytest.mark.filterwarnings("error::pnp._notices.Notice")]


def mistakes(function, *arguments, **named):
    with pytest.raises(BadInput) as caught:
        function(*arguments, **named)
    assert len(str(caught.value).splitlines()) == len(caught.value.messages)
    return [(*(message.place or ("", None))[:2], message.key) for message in caught.value.messages]


def lines_and_keys(text):
    return [found[1:] for found in mistakes(load, text)]


@pytest.mark.parametrize("typed", [typed for typed, _ in FAULTS], ids=lambda typed: repr(typed[:40]))
def test_any_fault_is_one_mistake_between_two_others(typed):
    last = len(typed.splitlines()) + 2
    before, own, after = lines_and_keys(f"{BASE}print.ink = 5\n{typed}\n[end]\nfinal_round = 7")
    assert (before, own[0], after) == ((2, "print.ink"), last, (last + 2, "end.final_round"))
    assert own[1] or typed == "```"


def test_files_come_in_order_and_then_the_command_line():
    write(BASE + 'theme.99 = "red"\nsetup.hnad = 9', "base.toml")
    write('title = "A\nextends = "base.toml"\n[theme]\nback = "cat.png"\n[print]\npaper = "a9"')
    changes = assigned_changes(["theme.jokr=red", "oops", "turn.max_set=-1", "score.seat_bonus=[1", "turn.max_set=1"])
    assert mistakes(load_variant, "mine.toml", changes, 11) == [
        ("base.toml", 2, "theme.99"),
        ("base.toml", 3, "setup.hnad"),
        ("mine.toml", 1, "title"),
        ("mine.toml", 4, "theme.back"),
        ("mine.toml", 6, "print.paper"),
        ("--set", None, "theme.jokr"),
        ("", None, "oops"),
        ("--set", None, "turn.max_set"),
        ("--set score.seat_bonus", None, "score.seat_bonus"),
        ("--set", None, "turn.max_set"),
        ("", None, "players"),
    ]


def test_assignments_alone_are_refused_together():
    assert [key for *_, key in mistakes(parse_assignments, ["a", "b=1", "c=["])] == ["a", "c"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (BASE + "[stup]\nhand = 9\nrow = 4", 2),
        (BASE + "[setup\nhand = 9\nrow = 4", 2),
        (BASE + "[stup\nhand = 9\nrow = 4", 2),
        (BASE + "setup]\nhand = 9\nrow = 4", 2),
        (BASE + "setup:\nhand = 9\nrow = 4", 2),
        (BASE + "[[setup]]\nhand = 9", 2),
        (BASE + "setup = {\n hand = 9,\n row = 4\n[print]\nink = 'low'", 2),
        (BASE + "setup = {\n hand = 9,\n row = 'x',\n}", 4),
        (BASE + "players = [\n 2,\n “3”,\n 4,\n]", 4),
        (BASE + "players = [\n 2,\n 3\n[setup]\nhand = 9", 2),
        (BASE + 'notes = """\nOne.\nTwo: it\'s so.\n[setup]\nhand = 9', 2),
        (BASE + 'notes = "One.\nTwo.\nThree."\nplayers = 3', 2),
        (BASE + '[deck]\nvalues = "two"\ncopies = [50, 50]', 3),
        (BASE + "[deck]\nvalus = 2\ncopies = [50, 50]", 3),
        (BASE + "[deck]\nvalues: 2\ncopies = [50, 50]", 3),
        (BASE + "players = 8\nhand = 9", 3),
        (BASE + "players = 8\n[stup]\nhand = 9", 3),
        (BASE + "players = 'x'\nsetup.hand = 40", 2),
        (BASE + "deck.values = 'x'\ntheme.15 = 'red'", 2),
        (BASE + "deck.copies = 4\nprint.ink = 5", 3),
        (f"```toml\n{BASE}```", 1),
        ("extends = “linko”\nsetup.hand = 20", 1),
        ("extends: linko\nsetup.hand = 20", 1),
        ("extends = 'cool-runings'\ntrack.tiles = 4\ntheme.rub = 'red'", 1),
        ("[setup]\nextends = 'linko'\nhand = 9", 2),
    ],
)
def test_nothing_follows_from_a_mistake(text, line):
    assert [found for found, _ in lines_and_keys(text)] == [line]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (BASE + "players = 8\nsnatch.keep = 'nevr'\ntheme.14 = 'red'", ["players", "snatch.keep", "theme.14"]),
        (BASE + "deck.copies = [4, 4]\nscore.played = 'x'", ["deck.copies", "score.played"]),
        (
            BASE + "[setup]\nhand = 0\nhand = 9\nrow: 4\nghost 2",
            ["setup.hand", "setup.hand", "setup.row", "setup.ghost"],
        ),
        (BASE + "[setup\nhand = 0", ["setup", "setup.hand"]),
        ("extends = 'linco'\nsetup.hand = 'x'\nprint.ink = 5", ["extends", "setup.hand", "print.ink"]),
        ("setup.hand = 'x'\nprint.ink = 5", ["extends", "setup.hand", "print.ink"]),
    ],
)
def test_a_mistake_hides_no_other(text, keys):
    assert [key for _, key in lines_and_keys(text)] == keys


def test_a_flood_is_cut_short():
    assert len(mistakes(load, "Dear diary,\nit rained.\n" * 5000)) == 1
    assert len(mistakes(load, BASE + "it rained\n" * 5000)) == 51


def test_the_command_line_gives_a_line_to_each(pnp):
    write(BASE + "setup.hand = 0")
    first, second, third = pnp("check mine.toml --set oops --set print.ink=5", 2).stderr.splitlines()
    assert first.startswith("Error: mine.toml, line 2: setup.hand must")
    assert second.startswith("Error: --set takes KEY=VALUE")
    assert third.startswith("Error: --set: ink must")
