"""Compiling with numba, and keeping the result.

A kernel's annotations are its signature: `int`, `float`, `bool`, or an alias `Annotated[Any, dtype]` for a record and
`Annotated[Any, ArrayOf(dtype)]` for an array. Kernels allocate nothing, so they run without reference counting.
"""

import contextlib
import hashlib
import inspect
import logging
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import llvmlite.binding
import numba
import numpy as np
from numba.extending import intrinsic, is_jitted

from pnp_engine.cache import cache_path, can_write

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean, None: numba.void}
_SEAL = "sha256"
_LONGEST_BUILD_SECONDS = 3600
_log = logging.getLogger(__package__)


class ArrayOf(NamedTuple):
    dtype: Any


def record(**fields: Any) -> np.dtype[np.void]:
    """A record type. A field is a dtype, or (dtype, length) for a fixed array."""
    return np.dtype(list(fields.items()), align=True)


def blank(dtype: np.dtype[np.void]) -> Any:
    """One zeroed record. Kernels take it by reference."""
    return np.zeros(1, dtype)[0]


def kernel(function: _Function) -> _Function:
    """Compiled, for other kernels to call. Python cannot call it."""
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    """A kernel that is always compiled into its callers."""
    return cast(_Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def entry(function: _Function) -> _Function:
    """A kernel for Python to call, once `load` has seen it."""
    return cast(_Function, numba.njit(**_OPTIONS)(function))


def in_python(function: Any) -> Any:
    """A kernel that calls no other, as Python can call it."""
    return function.py_func


def _bit_count(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, mask: Any) -> Any:
        return numba.int64(numba.int64), lambda _target, builder, _signature, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


_ZERO_IS_DEFINED = numba.core.cgutils.false_bit
count_bits = _bit_count(lambda builder, mask: builder.ctpop(mask))
lowest_bit = _bit_count(lambda builder, mask: builder.cttz(mask, _ZERO_IS_DEFINED))
highest_bit = _bit_count(lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, _ZERO_IS_DEFINED)))


def load(title: str, *entries: Any) -> None:
    """Make a game's entry kernels callable: from the cache if it is whole, else by compiling them.

    numba misses changes in other files and trusts its cache blindly. So each build gets a folder of its own, named
    after all the source in it, which is filled elsewhere, sealed with a checksum and moved into place.
    """
    folder = cache_path("engines")
    if not can_write(folder):
        _log.warning(
            "Cannot write to %s, so every run compiles anew, for about half a minute. "
            "Set PNP_CACHE_DIR to another folder.",
            folder,
        )
        _compile(entries)
        return
    home = folder / _build_name(entries)
    if _is_whole(home):
        _keep_in(home, entries)
        for function in entries:
            _settle(function)
        return
    _clear_abandoned(folder)
    _log.info("Compiling the %s engine. That happens once, and takes about half a minute.", title)
    with tempfile.TemporaryDirectory(prefix="building-", dir=folder, ignore_cleanup_errors=True) as building:
        build = Path(building) / "build"
        _keep_in(build, entries)
        _compile(entries)
        # Another process may have got there first, or the disk may be full: this run has its code either way.
        with contextlib.suppress(OSError):
            (build / _SEAL).write_text(_checksum(build))
            if not _is_whole(home):
                shutil.rmtree(home, ignore_errors=True)
                build.rename(home)


def _clear_abandoned(folder: Path) -> None:
    """What killed runs left half built."""
    for building in folder.glob("building-*"):
        with contextlib.suppress(OSError):
            if time.time() - building.stat().st_mtime > _LONGEST_BUILD_SECONDS:
                shutil.rmtree(building)


def _compile(entries: tuple[Any, ...]) -> None:
    for function in _callees_first(entries, set()):
        _settle(function)


def _callees_first(functions: tuple[Any, ...], seen: set[Any]) -> Iterator[Any]:
    for function in functions:
        if function not in seen:
            seen.add(function)
            named = (function.py_func.__globals__.get(name) for name in function.py_func.__code__.co_names)
            yield from _callees_first(tuple(filter(is_jitted, named)), seen)
            yield function


def _settle(function: Any) -> None:
    """Compile for the annotated types alone. Left to itself, numba compiles again for every constant argument."""
    if function.signatures:
        return
    types = {name: _numba_type(hint) for name, hint in inspect.get_annotations(function.py_func).items()}
    signature = types.pop("return")(*types.values())
    try:
        function.compile(signature)
    except OSError:
        # Saving to a full disk comes after compiling.
        if not function.signatures:
            raise
    function.disable_compile()


def _numba_type(hint: Any) -> Any:
    if hint in _SCALARS:
        return _SCALARS[hint]
    (kind,) = hint.__metadata__
    return numba.from_dtype(np.dtype(kind.dtype))[::1] if isinstance(kind, ArrayOf) else numba.from_dtype(kind)


def _build_name(entries: tuple[Any, ...]) -> str:
    modules = {sys.modules[function.py_func.__module__] for function in _callees_first(entries, set())}
    own = Path(inspect.getfile(entries[0].py_func))
    files = {Path(inspect.getfile(module)) for module in modules} | {Path(__file__), own.parent.parent / "game.py"}
    files |= {own.parent.parent / "options.py", *own.parent.glob("*.py")}
    # numba also tells builds apart by the processor, and by the file's path and time.
    machine = (sys.version, numba.__version__, llvmlite.binding.get_host_cpu_features().flatten())
    digest = hashlib.sha256(repr((machine, str(own), own.stat().st_mtime)).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return f"{own.parent.name}-{digest.hexdigest()[:16]}"


def _keep_in(folder: Path, entries: tuple[Any, ...]) -> None:
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        for function in entries:
            function.enable_caching()
    finally:
        numba.config.CACHE_DIR = usual


def _checksum(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*.nb[ic]")):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder).encode()
    except OSError:
        return False
