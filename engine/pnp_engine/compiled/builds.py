"""Compiling a game's kernels in other processes, and keeping the result.

numba misses changes in other files and trusts its cache blindly. So each build gets a folder of its own, named after
all the source in it, which is filled elsewhere, sealed with a checksum and moved into place.
"""

import contextlib
import gc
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
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding
import numba

from pnp_engine.compiled.apart import run_apart
from pnp_engine.compiled.jit import callees_first, leave_out_extras, settle
from pnp_engine.compiled.linking import keep_loops_short
from pnp_engine.compiled.stopping import end_if_stopped
from pnp_engine.core.cache import PROGRESS_LOG, cache_path, can_write
from pnp_engine.core.messages import Message

_CORE = Path(__file__).parent.parent / "core"
_SEAL = "sha256"
_LONGEST_BUILD_SECONDS = 3600
# numba's settings that change the code. A build made for debugging must not slow down the runs after it.
_CODE_SETTINGS = (
    *("OPT", "BOUNDSCHECK", "CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "LOOP_VECTORIZE", "SLP_VECTORIZE"),
    *("DEBUGINFO_DEFAULT", "EXTEND_VARIABLE_LIFETIMES", "DEBUG_JIT", "LLVM_REFPRUNE_PASS"),
)
# A compiling process notes its progress as the length of a file, up to this many bytes.
_DONE = 100
# Turning an entry into machine code takes about this share of the time that reading its kernels does.
_ENTRY_SHARE = 0.3
_only_compiles = False
# The cache's folder is a setting of all of numba.
_loading = threading.Lock()
_log = logging.getLogger(__package__)
_progress = logging.getLogger(PROGRESS_LOG)


class Build:
    """Entry kernels of one module that are compiled and kept together. If `plain`, they never reach an `extra`."""

    def __init__(self, *entries: Any, plain: bool = False) -> None:
        self.entries, self.plain, self.is_loaded = entries, plain, False


def load(title: str, *builds: Build) -> None:
    """Makes their entries callable: from the cache if it is whole, else by compiling the builds side by side."""
    if _only_compiles or all(build.is_loaded for build in builds):
        return
    with _loading:
        missing = {}
        for build in (one for one in builds if not one.is_loaded):
            if _is_usable(home := cache_path("engines") / _build_name(build)):
                _restore(home, build)
            else:
                missing[home.name] = build
        if missing:
            _load_anew(title, cache_path("engines"), missing)


def _load_anew(title: str, cache: Path, builds: dict[str, Build]) -> None:
    end_if_stopped()
    if kept := can_write(cache):
        _clear_abandoned(cache)
        _log.info(Message("Compiling the {title} engine. That happens once, and takes a little while.", title=title))
    else:
        _log.warning(
            Message(
                "Cannot write to {folder}, so every run compiles anew. Set PNP_CACHE_DIR to another folder.",
                folder=cache,
            )
        )
    with _workshop(cache if kept else None) as workshop:
        if not workshop:
            for build in builds.values():
                _compile(build)
                build.is_loaded = True
            return
        _build_apart({workshop / name: build for name, build in builds.items()})
        for name, build in builds.items():
            folder, home = workshop / name, cache / name
            if not _is_whole(folder):
                # Whatever went wrong there either shows itself here or does not matter.
                shutil.rmtree(folder, ignore_errors=True)
                _build(folder, build)
            # Another process may have got there first, or the disk may be full: this run has its code either way.
            with contextlib.suppress(OSError):
                if kept and _is_whole(folder) and not _is_whole(home):
                    shutil.rmtree(home, ignore_errors=True)
                    folder = folder.rename(home)
            _restore(folder, build)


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


def _build_apart(builds: dict[Path, Build]) -> None:
    """LLVM cannot be interrupted, and holds its thread for seconds."""

    def look_in() -> None:
        end_if_stopped()
        _progress.debug("%d of %d", min(sum(map(_done, builds)), whole - 1), whole)

    whole, orders = _DONE * len(builds), []
    for folder, build in builds.items():
        module, names = build.entries[0].py_func.__module__, [function.__name__ for function in build.entries]
        orders.append([str(folder), module, "plain" * build.plain, *names])
    try:
        run_apart(_fill_order, orders, look_in)
    finally:
        _progress.debug("%d of %d", whole, whole)


def _meter(folder: Path) -> Path:
    return folder.with_suffix(".progress")


def _done(folder: Path) -> int:
    try:
        return _meter(folder).stat().st_size
    except OSError:
        return 0


def _fill_order(folder: str, module: str, plain: str, *names: str) -> None:
    global _only_compiles
    _only_compiles = True
    gc.disable()
    keep_loops_short()
    build = Build(*(getattr(importlib.import_module(module), name) for name in names), plain=bool(plain))
    if _build_name(build) != Path(folder).name:
        return
    if plain:
        leave_out_extras(build.entries)
    _keep_in(Path(folder), build)
    work = {function: _length(function) for function in callees_first(build.entries)}
    for function in build.entries:
        work[function] += _ENTRY_SHARE * sum(map(_length, callees_first([function])))
    done = 0.0
    with _meter(Path(folder)).open("wb", buffering=0) as meter:
        for function, amount in work.items():
            settle(function)
            # What outlives a kernel stays for good, and need not be looked at again.
            gc.collect()
            gc.freeze()
            done += amount
            meter.truncate(round(_DONE * done / sum(work.values())))
    _seal(Path(folder), build)


def _length(function: Any) -> float:
    return len(function.py_func.__code__.co_code)


def _build(folder: Path, build: Build) -> None:
    _keep_in(folder, build)
    _compile(build)
    _seal(folder, build)


def _compile(build: Build) -> None:
    for function in callees_first(build.entries):
        end_if_stopped()
        settle(function)


def _seal(folder: Path, build: Build) -> None:
    with contextlib.suppress(OSError):
        if len(list(folder.rglob("*.nbc"))) == len(build.entries):
            (folder / _SEAL).write_text(_checksum(folder))


def _restore(folder: Path, build: Build) -> None:
    if missing := [function for function in build.entries if not function.signatures]:
        _keep_in(folder, Build(*missing))
        for function in missing:
            settle(function)
    build.is_loaded = True


def _clear_abandoned(folder: Path) -> None:
    """What killed runs left half built."""
    for building in folder.glob("building-*"):
        with contextlib.suppress(OSError):
            if time.time() - building.stat().st_mtime > _LONGEST_BUILD_SECONDS:
                shutil.rmtree(building)


def _build_name(build: Build) -> str:
    modules = {sys.modules[function.py_func.__module__] for function in callees_first(build.entries)}
    own = Path(inspect.getfile(build.entries[0].py_func))
    files = {Path(inspect.getfile(module)) for module in modules} | {*own.parent.rglob("*.py")}
    files |= {*Path(__file__).parent.glob("*.py"), *_CORE.glob("*.py")}
    # numba also tells builds apart by the processor, and by the file's path and time.
    processor = (llvmlite.binding.get_host_cpu_name(), llvmlite.binding.get_host_cpu_features().flatten())
    machine = (sys.version, numba.__version__, processor, [getattr(numba.config, name) for name in _CODE_SETTINGS])
    digest = hashlib.sha256(repr((machine, str(own), own.stat().st_mtime)).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return f"{own.parent.name}-{build.entries[0].__name__}-{digest.hexdigest()[:16]}"


def _keep_in(folder: Path, build: Build) -> None:
    settings, ours = vars(numba.config), {"CACHE_DIR": str(folder), "CACHE_LOCATOR_CLASSES": ""}
    usual = {name: settings.get(name) for name in ours}
    try:
        settings.update(ours)
        for function in build.entries:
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
