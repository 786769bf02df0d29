"""Variants without a file, in other threads and processes, and under other locales."""

import copy
import multiprocessing
import os
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from pnp._notices import collecting
from pnp._paths import text_from_path
from pnp.variant.loading import bundled_names, load_text, load_variant
from pnp_engine.core.errors import BadInput
from tests.variant.files import BASE, SAMPLES, load, refusal, write
from tests.variant.test_mistakes import mistakes

pytestmark = pytest.mark.usefixtures("folder")


def test_a_mapping_reads_like_a_file():
    write(BASE + "setup.row = 4", "club/base.toml")
    write("x", "club/cat.png")
    text = 'extends = "base.toml"\nsetup.hand = 9\ntitle.de = "A"\ntheme.7 = "cat.png"'
    expected = load_variant(write(text, "club/variant.toml"))
    nested = {"extends": "base.toml", "setup": {"hand": 9}, "title": {"de": "A"}, "theme": {7: Path("cat.png")}}
    assert load_variant(nested, folder="club") == expected
    dotted = {"extends": Path("club/base.toml"), "Setup.Hand": 9, "title.de": "A", "theme.7": "club/cat.png"}
    assert load_variant(dotted) == expected


def test_a_mappings_mistakes_have_keys_and_no_lines():
    values = {"extends": "linko", "theme.99": "red", "hand": 9, "setup": {"row": 1}, "setup.row": 2}
    assert mistakes(load_variant, values) == [("", None, key) for key in ("theme.99", "hand", "setup.row")]
    assert mistakes(load_variant, {}) == mistakes(load_variant, {"extends": 10**5000}) == [("", None, "extends")]


def test_unsaved_text_reads_as_its_file_would():
    write("x", "club/cat.png")
    text = BASE + 'theme.back = "cat.png"\r\nsetup.hand = 9'
    unsaved = load_text(text, "friday.toml", Path("club"))
    assert unsaved == load_variant(write(text, "club/friday.toml"))
    assert mistakes(load_text, text + "\nzzz = 1", "friday.toml", Path("club")) == [("friday.toml", 4, "zzz")]
    assert "extends itself" in refusal(load_text, 'extends = "friday.toml"', "friday.toml", Path("club"))


def described(variant):
    return variant, variant.game.printed_cards(variant.rules), dict(variant.rules), variant.title("zh-TW")


def test_a_variant_can_be_copied_and_sent_to_another_process():
    variants = [load_variant(source) for source in (*bundled_names(), SAMPLES / "family.toml")]
    assert pickle.loads(pickle.dumps(variants)) == copy.deepcopy(variants) == variants
    assert copy.deepcopy(variants[-1]).printing["lang"] is not variants[-1].printing["lang"]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(described, variants)) == list(map(described, variants))


def test_threads_keep_their_variants_mistakes_and_notices_apart():
    def outcome(hand):
        with collecting() as notices:
            try:
                return load_variant(SAMPLES / "least.toml", {"setup.hand": hand, "theme.1": "teal"}), notices
            except BadInput as error:
                return error.messages, notices

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(outcome, range(60))) == list(map(outcome, range(60)))


def test_inline_tables_of_toml_1_1():
    text = "setup = {hand = 9,}\nscore = { # Ours.\n  seat_bonus = [0, 1,],\n  played = 2, # Double.\n}"
    assert load(BASE + text).changes == {"setup.hand": 9, "score.seat_bonus": (0, 1), "score.played": 2}
    for typed in ("{,}", "{hand = 9,,}"):
        assert "not valid TOML" in refusal(load, f"{BASE}setup = {typed}")


def test_escapes_of_toml_1_1():
    picture = write("x", "café.png").resolve()
    lines = [
        r'extends = "linko\x2dduel"',
        r'"\x74itle" = "Caf\xe9 \\xe9"',
        r"notes = '\xe9\e'",
        r'theme = {back = "caf\xe9.png", 1 = "\x23ff0000"}',
        r'print.paper = "\x615"',
    ]
    variant = load("\n".join(lines))
    assert (variant.players, variant.title(), variant.note()) == ((2,), r"Café \xe9", r"\xe9\e")
    assert (variant.theme, variant.printing) == ({"1": "#ff0000", "back": picture}, {"paper": "a5"})
    assert "control character (U+001B)" in refusal(load, BASE + r'title = "\e[1m"')


@pytest.mark.parametrize("name", ["extra.png", "x41.png"])
def test_a_windows_path_holds_no_escape(name):
    write("x", "artA.png")
    picture = write("x", f"art/{name}")
    assert load(f'{BASE}theme.back = "art\\{name}"').theme == {"back": picture.resolve()}


IN_THE_C_LOCALE = """
import os
from pnp._paths import text_from_path
from pnp.jobs.starter import write_starter
from pnp.variant.loading import load_variant
write_starter("new.toml", "f\\xeate.toml")
variant, printing = load_variant("f\\xeate.toml"), load_variant("new.toml").printing
paths = [variant.theme["back"], *printing["font"], *printing["lang"], printing["templates"]]
assert all(map(os.path.exists, paths))
print(ascii([variant.name, *(text_from_path(os.path.basename(path)) for path in paths)]))
"""


def test_accented_paths_in_the_c_locale():
    for name in ("é.png", "ü.ttf", "瑞.po", "modèles/a.j2"):
        write("x", f"été/{name}")
    write(BASE + 'theme.back = "é.png"\nprint = {font = "ü.ttf", lang = "瑞.po", templates = "modèles"}', "été/à.toml")
    write(r'extends = "été\à.toml"', "fête.toml")
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = subprocess.run(
        [sys.executable, "-c", IN_THE_C_LOCALE], env=locale, capture_output=True, text=True, check=False
    )
    assert run.stdout.strip() == ascii(["fête", "é.png", "ü.ttf", "瑞.po", "modèles"]), run.stderr


def test_a_name_that_is_no_text_cannot_be_stored():
    assert "nor in UTF-8" in refusal(text_from_path, "caf\udce9.png")
