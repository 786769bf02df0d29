"""Kernels: functions that numba compiles.

A kernel's annotations are its signature: `int`, `float`, `bool`, a `Struct` or an `Array`. Kernels allocate nothing, so
they run without reference counting.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin

import numba
from numba.extending import intrinsic, is_jitted

from pnp_engine.compiled.linking import linked
from pnp_engine.compiled.lowering import Pipeline
from pnp_engine.compiled.stopping import uninterrupted
from pnp_engine.compiled.structs import Array, dtype_of
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "pipeline_class": Pipeline}
_SCALARS = {int: numba.int64, float: numba.float64, bool: numba.boolean, None: numba.void}
_extras: list[Any] = []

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


def extra(function: _Function) -> _Function:
    """Marks a kernel that plain self-play never reaches. A plain build leaves it out, with all that only it calls."""
    _extras.append(function)
    return function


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


def leave_out_extras(entries: Iterable[Any]) -> None:
    """For good, and so only for a process that compiles one build."""
    for function in callees_first(entries):
        known = function.py_func.__globals__
        for name in function.py_func.__code__.co_names:
            if is_jitted(callee := known.get(name)) and callee in _extras:
                known[name] = _refusal(_numba_type(inspect.get_annotations(known[name].py_func)["return"]))


def _refusal(result: Any) -> Any:
    def emit(target: Any, builder: Any, _signature: Any, _values: Any) -> Any:
        with builder.if_then(numba.core.cgutils.true_bit):
            target.call_conv.return_user_exc(builder, NotImplementedError, ("A plain build has left this out.",))
        return target.get_constant_null(result)

    return intrinsic(lambda _context, *arguments: (result(numba.types.StarArgTuple(arguments)), emit))


def callees_first(functions: Iterable[Any]) -> list[Any]:
    """These kernels, and all that they reach."""
    seen = set()

    def reached(function: Any) -> Iterator[Any]:
        if is_jitted(function) and function not in seen:
            seen.add(function)
            for name in function.py_func.__code__.co_names:
                yield from reached(function.py_func.__globals__.get(name))
            yield function

    return [one for function in functions for one in reached(function)]


def settle(function: Any) -> None:
    """Compile for the annotated types alone. Left to itself, numba compiles again for every constant argument."""
    if function.signatures:
        return
    types = {name: _numba_type(hint) for name, hint in inspect.get_annotations(function.py_func).items()}
    signature = types.pop("return")(*types.values())
    # The first time, this imports much of numba, which is too long to put Ctrl-C off for.
    function.targetctx.refresh()
    try:
        with uninterrupted(), linked(function):
            function.compile(signature)
    except OSError:
        # Saving to a full disk comes after compiling.
        if not function.signatures:
            raise
    function.disable_compile()


@cache
def _numba_type(hint: Any) -> Any:
    if hint in _SCALARS:
        return _SCALARS[hint]
    return _numba_type_of(*get_args(hint))[::1] if get_origin(hint) is Array else _numba_type_of(hint)


def _numba_type_of(hint: Any) -> Any:
    return numba.from_dtype(dtype_of(hint))
