"""The files that a run reads, and the rule that it writes over none of them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# Each thread has its own, so that one caller's files never count for another.
_lists: ContextVar[tuple[list[Path], ...]] = ContextVar("inputs", default=())


def note_input(path: Path) -> None:
    """For a reader whose files cannot be told from the options, such as what a template includes."""
    for paths in _lists.get():
        paths.append(path.absolute())


@contextmanager
def noting_inputs() -> Iterator[list[Path]]:
    """Gathers the files that readers note from within."""
    paths: list[Path] = []
    token = _lists.set((*_lists.get(), paths))
    try:
        yield paths
    finally:
        _lists.reset(token)


def same_file(one: Path, other: Path) -> bool:
    """By any spelling, link or hard link. What does not exist is the same as nothing."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def input_at(target: Path, inputs: Iterable[Path], follow: bool = True) -> Path | None:
    """The input that would be lost to a file at `target`. Without `follow`, a link there is moved and not followed."""
    same = (path for path in inputs if same_file(target, path))
    if follow or not os.path.islink(target):  # noqa: PTH114
        return next(same, None)
    return next((path for path in same if _leads_through(path, target)), None)


def _leads_through(path: Path, link: Path) -> bool:
    while path.is_symlink():
        if os.path.samestat(path.lstat(), link.lstat()):
            return True
        path = path.parent / path.readlink()
    return False


def protect_inputs(target: Path, inputs: Iterable[Path], follow: bool = True) -> None:
    if source := input_at(target, inputs, follow):
        raise BadInput(
            Message(
                "Writing {path} would replace {source}, which this is made from. "
                "Write somewhere else, or move that file.",
                path=target,
                source=source,
            )
        )
