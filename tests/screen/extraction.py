"""Finds the messages in Python source and in HTML templates, with what a translator needs to know of each."""

import ast
import re
from typing import NamedTuple

from jinja2 import Environment, nodes

from pnp.text.patterns import SENSE

_TAG = "Translators:"
_JINJA_NOTE = re.compile(rf"\{{#-?\s*{_TAG}(.*?)-?#\}}", re.DOTALL)


class Use(NamedTuple):
    """`pattern` is None where it is no literal."""

    pattern: str | None
    plural: str | None = None
    sense: str | None = None
    file: str = ""
    # The function or the constant that it stands in.
    owner: str = ""
    line: int = 0
    note: str = ""
    # By placeholder: the code that fills it. None if some figures are passed with **.
    figures: dict[str, str] | None = None


def python_uses(source, file):
    if "Message(" not in source:
        return []
    lines, uses = source.split("\n"), []

    def visit(node, owner, statement):
        if isinstance(node, ast.FunctionDef):
            owner = owner or node.name
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            owner = owner or node.targets[0].id
        if isinstance(node, ast.stmt):
            # A note above an `if` or a `def` is not about all that is in it, nor one above a table about each row.
            statement = node.lineno if not hasattr(node, "body") and node.end_lineno - node.lineno < 8 else None
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message":
            texts = [_literal(one, ast.Constant) for one in node.args]
            figures = {one.arg: one.value for one in node.keywords}
            above = (node.args[0].lineno, node.lineno, statement)
            note = next(filter(None, (_comment_above(lines, line) for line in above if line)), "")
            codes = None if None in figures else {name: ast.unparse(code) for name, code in figures.items()}
            sense = _literal(figures.get(SENSE), ast.Constant)
            uses.append(_use(texts, SENSE in figures, sense, file, owner, node.lineno, note, codes))
        for child in ast.iter_child_nodes(node):
            visit(child, owner, statement)

    visit(ast.parse(source), "", None)
    return uses


def template_uses(source, file):
    tree = Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"]).parse(source)
    calls = [call for call in tree.find_all(nodes.Call) if getattr(call.node, "name", None) == "_"]
    notes = {
        source.count("\n", 0, found.end()) + 1: " ".join(found[1].split()) for found in _JINJA_NOTE.finditer(source)
    }
    uses = []
    for call in sorted(calls, key=lambda call: call.lineno):
        figures = {one.key: one.value for one in call.kwargs}
        note = notes.get(call.lineno) or notes.get(call.lineno - 1, "")
        codes = None if call.dyn_kwargs else {name: _template_code(code) for name, code in figures.items()}
        texts, sense = [_literal(one, nodes.Const) for one in call.args], _literal(figures.get(SENSE), nodes.Const)
        uses.append(_use(texts, SENSE in figures, sense, file, "", call.lineno, note, codes))
    return uses


def _use(texts, has_sense, sense, *rest):
    literal = None not in texts and has_sense == bool(sense)
    return Use(texts[0] if literal else None, texts[1] if len(texts) > 1 else None, sense, *rest)


def _literal(node, kind):
    return node.value if isinstance(node, kind) and isinstance(node.value, str) else None


def _comment_above(lines, line):
    comment = []
    while line > 1 and (text := lines[line - 2].strip()).startswith("#"):
        comment.insert(0, text.lstrip("# "))
        line -= 1
    return " ".join(comment).partition(_TAG)[2].strip()


def _template_code(node):
    if isinstance(node, nodes.Getattr):
        return f"{_template_code(node.node)}.{node.attr}"
    if isinstance(node, nodes.Call | nodes.Filter | nodes.Getitem):
        return _template_code(node.node)
    return getattr(node, "name", "")
