"""Whatever Pressplay refuses or points out is a value, whose words can be chosen later."""

import ast
import pickle
import re
from pathlib import Path

import pytest

from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import PLACEHOLDER, English, Message, Place

ROOT = Path(__file__).parent.parent
# These make messages of the literals in templates and declarations.
RELAYS = {ROOT / "pnp/text/pages.py", ROOT / "pnp/text/patterns.py"}
SOURCES = sorted({*ROOT.glob("pnp/**/*.py"), *ROOT.glob("engine/**/*.py")} - RELAYS)


def faults(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", None)
        if name in ("BadInput", "Unmet", "notify") and any(map(is_text, call.args)):
            yield call.lineno, "text in place of a Message"
        elif name == "Message" and not all(isinstance(pattern, ast.Constant) for pattern in call.args):
            yield call.lineno, "a pattern that is no literal"
        elif name == "Message" and None not in (given := {keyword.arg for keyword in call.keywords}):
            named = {found[1] for pattern in call.args for found in PLACEHOLDER.finditer(pattern.value) if found[1]}
            if named - given or given - named - {"key", "count", "sense"}:
                yield call.lineno, "figures that do not match the pattern"


def is_text(node):
    if isinstance(node, ast.BinOp):
        return is_text(node.left)
    return isinstance(node, ast.Constant | ast.JoinedStr) or getattr(getattr(node, "func", None), "id", "") == "str"


def test_every_error_and_notice_is_a_message_with_a_literal_pattern():
    found = [(path.name, *fault) for path in SOURCES for fault in faults(path.read_text(encoding="utf-8"))]
    assert len(SOURCES) > 100 and not found


@pytest.mark.parametrize("source", ["BadInput(f'{x}')", "notify('a' + b)", "Message(text)", "Message('{a}', b=1)"])
def test_that_guard_finds_each_kind_of_fault(source):
    assert list(faults(source))


def test_another_language_chooses_its_own_words_for_the_same_figures():
    class Shouting(English):
        def pattern(self, message):
            return re.sub(r"\{.*?\}|\w+", lambda word: word[0] if "{" in word[0] else word[0].upper(), message.pattern)

    message = Message("{key} has {count:,} cards.", key="deck", count=1200) + Message("Use {few:or}.", few=[1, 2])
    assert str(message.at(Place("a.toml", 3))) == "a.toml, line 3: deck has 1,200 cards. Use 1 or 2."
    assert Shouting().say(message) == "deck HAS 1,200 CARDS. USE 1 or 2."


def test_a_figure_stays_text():
    assert str(Message("{a} {b}", a="{b}\x1b]0;\n", b="\u202e")) == "{b}\\u001b]0;\\u000a \\u202e"


def test_an_error_keeps_its_messages_in_another_process():
    error = pickle.loads(pickle.dumps(BadInput(Message("No {key}.", key="a").at(Place("f", 2)), Message("Nor b."))))
    assert str(error) == "f, line 2: No a.\nNor b."
    assert [(one.key, one.place) for one in error.messages] == [("a", Place("f", 2)), (None, None)]
