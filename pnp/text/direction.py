"""The Unicode bidirectional algorithm, as levels that shaping can use."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

_T = TypeVar("_T")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
# python-bidi drops or crashes on these, so it is shown a combining mark, which takes its neighbour's direction.
_CONTROLS = {"BN", "LRI", "RLI", "FSI", "PDI", "LRE", "RLE", "LRO", "RLO", "PDF", "B", "S", ""}
_BRACKETS = {")": "(", "]": "["}


def levels(text: str, rtl: bool) -> list[int]:
    """Each character's embedding level: odd runs right to left."""
    classes = [unicodedata.bidirectional(character) for character in text]
    if not text or (not rtl and _RIGHT_TO_LEFT.isdisjoint(classes)):
        return [0] * len(text)
    from bidi import algorithm

    shown = ["\u0300" if kind in _CONTROLS else character for character, kind in zip(text, classes, strict=True)]
    _pair_brackets(shown, classes, rtl)
    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = int(rtl), "R" if rtl else "L"
    algorithm.get_embedding_levels("".join(shown), storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]


def _pair_brackets(shown: list[str], classes: Sequence[str], rtl: bool) -> None:
    """Give both brackets of a pair one direction (rule N0, which python-bidi's own Python code lacks)."""
    strong = [True if kind in _RIGHT_TO_LEFT else False if kind == "L" else None for kind in classes]
    opened: list[int] = []
    for at, character in enumerate(shown):
        if character in _BRACKETS.values():
            opened.append(at)
        elif opened and _BRACKETS.get(character) == shown[opened[-1]]:
            start = opened.pop()
            inside = set(strong[start:at]) - {None}
            if inside:
                before = next((side for side in reversed(strong[:start]) if side is not None), rtl)
                shown[start] = shown[at] = "\u200f" if (rtl if rtl in inside else before) else "\u200e"


def visual_order(runs: Sequence[tuple[int, _T]]) -> list[_T]:
    """Runs with their levels, in logical order, as they stand from left to right."""
    ordered = list(runs)
    for level in range(max((run[0] for run in runs), default=0), 0, -1):
        start = 0
        for at in range(len(ordered) + 1):
            if at == len(ordered) or ordered[at][0] < level:
                ordered[start:at] = reversed(ordered[start:at])
                start = at + 1
    return [run for _, run in ordered]
