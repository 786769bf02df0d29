import warnings

import pytest

from pnp import BadInput, Notice, export_kit, load_variant, write_cards, write_poker, write_rules
from pnp.jobs import print_job, printing
from pnp.jobs.rendering import render_calibration, render_cards, render_kit, render_poker, render_rules
from pnp.paper.settings import PrintSettings

NOTED = {"lang": ["en", "de"], "offset": "1,1", "only": ["1"]}


@pytest.fixture
def variant():
    return load_variant("linko-mini")


@pytest.mark.slow
def test_rendering_returns_its_notices_and_writes_nothing(variant, folder):
    settings = PrintSettings.of(NOTED)
    with warnings.catch_warnings():
        warnings.simplefilter("error", Notice)
        kit = render_kit(variant, settings, folder / "kit", check=False)
        singles = [
            render_cards(variant, settings, folder, check=False),
            render_rules(variant, settings, "md", check=False),
            render_poker(variant, settings, check=False),
            render_calibration(settings),
        ]
    assert not list(folder.iterdir())
    assert [notice.key for notice in kit.notices] == ["print.offset"]
    assert [len(one.notices) for one in singles] == [2, 1, 1, 0]
    assert [name for one in singles for name in one.files] == [
        "cards.pdf",
        "rules.en.md",
        "poker.pdf",
        "calibration.pdf",
    ]
    assert kit.files["cards.pdf"].data.startswith(b"%PDF") and kit.files["cards.pdf"].sheets == 1
    assert kit.files["report.html"].sheets is None


def test_the_api_warns_each_time(variant, folder):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        for _ in range(2):
            write_rules(variant, "rules.md", check=False, lang=["en", "de"])
    assert ["One file has one language" in str(one.message) for one in caught] == [True, True]


@pytest.mark.parametrize(("owner", "step"), [(print_job, "card_sheets"), (printing, "write_file")])
def test_notices_are_not_lost_when_a_later_step_fails(variant, folder, monkeypatch, owner, step):
    def refuse(*_):
        raise BadInput("No.")

    monkeypatch.setattr(owner, step, refuse)
    with pytest.warns(Notice, match="--offset moves the backs"), pytest.raises(BadInput, match="No"):
        write_cards(variant, "cards.pdf", check=False, offset="1,1", only=["1"])


@pytest.mark.parametrize("write", [export_kit, write_cards, write_rules, write_poker])
@pytest.mark.parametrize(
    ("path", "options"), [("file/a.pdf", {}), ("a.pdf", {"paper": "a11"}), ("a.pdf", {"lang": "no.po"})]
)
def test_bad_targets_and_options_are_refused_before_the_check(variant, folder, monkeypatch, write, path, options):
    (folder / "file").touch()
    monkeypatch.setattr(print_job, "gate", lambda *_: pytest.fail("The check ran."))
    with pytest.raises(BadInput):
        write(variant, path, **options)
