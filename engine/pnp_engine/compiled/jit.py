"""Compiling with numba, and keeping the result.

A kernel's annotations are its signature: `int`, `float`, `bool`, a `Struct` or an `Array`. Kernels allocate nothing, so
they run without reference counting.
"""

import contextlib
import hashlib
import importlib
import inspect
import logging
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin

import llvmlite.binding
import numba
import numpy as np
from numba.extending import intrinsic, is_jitted

from pnp_engine.compiled.apart import run_apart
from pnp_engine.compiled.linking import as_a_part
from pnp_engine.compiled.stopping import uninterrupted
from pnp_engine.compiled.structs import Array, dtype_of
from pnp_engine.core.cache import cache_path, can_write
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean, None: numba.void}
_CORE = Path(__file__).parent.parent / "core"
_SEAL = "sha256"
_LONGEST_BUILD_SECONDS = 3600
# numba's settings that change the code. A build made for debugging must not slow down the runs after it.
_CODE_SETTINGS = (
    *("OPT", "BOUNDSCHECK", "CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "LOOP_VECTORIZE", "SLP_VECTORIZE"),
    *("DEBUGINFO_DEFAULT", "EXTEND_VARIABLE_LIFETIMES", "DEBUG_JIT", "LLVM_REFPRUNE_PASS"),
)
# In a process that only compiles: the module to compile, with the folder to fill.
_orders: dict[str, Path] = {}
# The cache's folder is a setting of all of numba.
_loading = threading.Lock()
_log = logging.getLogger(__package__)

if numba.config.DISABLE_JIT:
    raise BadInput(
        Message("NUMBA_DISABLE_JIT is set, but games can only be played by compiled code. Unset it, and start again.")
    )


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
# For an index that is never negative, which spares the test for counting from the end.
unsigned = cast(Callable[[int], int], np.uint64)


def load(title: str, *entries: Any) -> None:
    """Make a game's entry kernels callable: from the cache if it is whole, else by compiling them.

    numba misses changes in other files and trusts its cache blindly. So each build gets a folder of its own, named
    after all the source in it, which is filled elsewhere, sealed with a checksum and moved into place.
    """
    with _loading:
        name = _build_name(entries)
        if ordered := _orders.get(entries[0].py_func.__module__):
            if ordered.name == name:
                _build(ordered, entries)
        elif _is_usable(home := cache_path("engines") / name):
            _restore(home, entries)
        else:
            _load_anew(title, home, entries)


def _load_anew(title: str, home: Path, entries: tuple[Any, ...]) -> None:
    if kept := can_write(home.parent):
        _clear_abandoned(home.parent)
        _log.info(
            Message("Compiling the {title} engine. That happens once, and takes about half a minute.", title=title)
        )
    else:
        _log.warning(
            Message(
                "Cannot write to {folder}, so every run compiles anew, for about half a minute. "
                "Set PNP_CACHE_DIR to another folder.",
                folder=home.parent,
            )
        )
    with _workshop(home.parent if kept else None) as workshop:
        if not workshop:
            _compile(entries)
            return
        build = workshop / home.name
        # LLVM cannot be interrupted, and holds its thread for seconds.
        run_apart(_fill_order, entries[0].py_func.__module__, str(build))
        if not _is_whole(build):
            # Whatever went wrong there either shows itself here or does not matter.
            shutil.rmtree(build, ignore_errors=True)
            _build(build, entries)
        # Another process may have got there first, or the disk may be full: this run has its code either way.
        with contextlib.suppress(OSError):
            if kept and _is_whole(build) and not _is_whole(home):
                shutil.rmtree(home, ignore_errors=True)
                build = build.rename(home)
        _restore(build, entries)


@contextlib.contextmanager
def _workshop(parent: Path | None) -> Iterator[Path | None]:
    """A passing folder, if one can be made. Where none can on Windows, `tempfile` would retry for hours."""
    folder = None
    try:
        with contextlib.suppress(OSError):
            fresh = (parent or Path(tempfile.gettempdir())) / f"building-{os.urandom(8).hex()}"
            fresh.mkdir(0o700)
            folder = fresh
        yield folder
    finally:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)


def _fill_order(module: str, folder: str) -> None:
    _orders[module] = Path(folder)
    importlib.import_module(module)


def _build(folder: Path, entries: tuple[Any, ...]) -> None:
    _keep_in(folder, entries)
    _compile(entries)
    with contextlib.suppress(OSError):
        if len(list(folder.rglob("*.nbc"))) == len(entries):
            (folder / _SEAL).write_text(_checksum(folder))


def _restore(folder: Path, entries: tuple[Any, ...]) -> None:
    if missing := tuple(function for function in entries if not function.signatures):
        _keep_in(folder, missing)
        for function in missing:
            _settle(function)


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
    # The first time, this imports much of numba, which is too long to put Ctrl-C off for.
    function.targetctx.refresh()
    is_part = function.targetoptions.get("no_cpython_wrapper")
    try:
        with uninterrupted(), as_a_part(function) if is_part else contextlib.nullcontext():
            function.compile(signature)
    except OSError:
        # Saving to a full disk comes after compiling.
        if not function.signatures:
            raise
    function.disable_compile()


def _numba_type(hint: Any) -> Any:
    if hint in _SCALARS:
        return _SCALARS[hint]
    return _numba_type_of(*get_args(hint))[::1] if get_origin(hint) is Array else _numba_type_of(hint)


def _numba_type_of(hint: Any) -> Any:
    return numba.from_dtype(dtype_of(hint))


def _build_name(entries: tuple[Any, ...]) -> str:
    modules = {sys.modules[function.py_func.__module__] for function in _callees_first(entries, set())}
    own = Path(inspect.getfile(entries[0].py_func))
    files = {Path(inspect.getfile(module)) for module in modules} | {*own.parent.glob("*.py")}
    files |= {*Path(__file__).parent.glob("*.py"), *_CORE.glob("*.py")}
    # numba also tells builds apart by the processor, and by the file's path and time.
    processor = (llvmlite.binding.get_host_cpu_name(), llvmlite.binding.get_host_cpu_features().flatten())
    machine = (sys.version, numba.__version__, processor, [getattr(numba.config, name) for name in _CODE_SETTINGS])
    digest = hashlib.sha256(repr((machine, str(own), own.stat().st_mtime)).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return f"{own.parent.name}-{digest.hexdigest()[:16]}"


def _keep_in(folder: Path, entries: tuple[Any, ...]) -> None:
    settings, ours = vars(numba.config), {"CACHE_DIR": str(folder), "CACHE_LOCATOR_CLASSES": ""}
    usual = {name: settings.get(name) for name in ours}
    try:
        settings.update(ours)
        for function in entries:
            function.enable_caching()
    finally:
        settings.update(usual)


def _checksum(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*.nb[ic]")):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _is_usable(folder: Path) -> bool:
    """numba reads only where it can write too, and finds that out with `tempfile`."""
    return _is_whole(folder) and can_write(folder)


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder).encode()
    except OSError:
        return False
