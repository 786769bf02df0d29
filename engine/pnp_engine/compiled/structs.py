"""Fixed-size records, declared as annotated classes. mypy and numba both go by that one declaration.

    class Pile(Struct):
        count: Annotated[Array[I2], 32]
        size: I4

An instance is a numpy record, which kernels take by reference. Python reads and sets its fields as kernels do.
"""

import inspect
from collections.abc import Iterator, Sequence
from functools import cache
from keyword import iskeyword
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Protocol,
    Self,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_origin,
    overload,
)

import numpy as np
from numpy.typing import NDArray

from pnp_engine.core.declaring import OptionTable, table_options
from pnp_engine.core.options import Rules

_T = TypeVar("_T")
_Struct = TypeVar("_Struct", bound="Struct")

# Signed, since numba turns a mix of signed and unsigned integers into floats. U8 is for hashes alone.
I1: TypeAlias = Annotated[int, "i1"]
I2: TypeAlias = Annotated[int, "i2"]
I4: TypeAlias = Annotated[int, "i4"]
I8: TypeAlias = Annotated[int, "i8"]
F4: TypeAlias = Annotated[float, "f4"]
F8: TypeAlias = Annotated[float, "f8"]
U8: TypeAlias = Annotated[np.uint64, "u8"]


class Array(Protocol[_T]):
    """As a field it is annotated with its length. For arithmetic on it in Python, use `np.asarray`."""

    @overload
    def __getitem__(self, at: SupportsIndex) -> _T: ...
    @overload
    def __getitem__(self, at: slice) -> Self: ...
    @overload
    def __setitem__(self, at: SupportsIndex, value: _T) -> None: ...
    @overload
    def __setitem__(self, at: slice, values: object) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_T]: ...
    def __array__(self) -> NDArray[Any]: ...
    def tolist(self) -> list[_T]: ...
    def copy(self) -> Self: ...


class Grid(Protocol):
    """Floats in rows and columns. As a field it is annotated with its shape."""

    @overload
    def __getitem__(self, at: tuple[int, int]) -> float: ...
    @overload
    def __getitem__(self, at: int) -> Array[float]: ...
    def __setitem__(self, at: tuple[int, int] | slice, value: SupportsFloat | NDArray[Any]) -> None: ...


if TYPE_CHECKING:
    # A numpy record would let mypy pass much that a kernel cannot do.
    _Record = object
else:
    _Record = np.void


class Struct(_Record):
    def __init_subclass__(cls) -> None:
        for name in _fields(cls):
            setattr(cls, name, _accessor(name))

    @classmethod
    def blank(cls) -> Self:
        return cls.blanks(1)[0]

    @classmethod
    def blanks(cls, count: int) -> Array[Self]:
        return blank_array(cls, count)

    def clone(self) -> Self:
        twin = self.blanks(1)
        twin[0] = self
        return twin[0]

    def __deepcopy__(self, _memo: object) -> Self:
        return self.clone()


def blank_array(element: type[_T], count: int) -> Array[_T]:
    return cast(Array[_T], np.zeros(count, dtype_of(cast(Any, element))))


def _accessor(name: str) -> property:
    return property(lambda record: record[name], lambda record, value: record.__setitem__(name, value))


def _fields(struct: type) -> dict[str, Any]:
    return {
        name: hint
        for base in reversed(struct.__mro__)
        for name, hint in inspect.get_annotations(base).items()
        if _is_held(hint)
    }


def _is_held(hint: Any) -> bool:
    """numba cannot hold an empty record, so a table of which no kernel reads anything is left out."""
    return not (isinstance(hint, type) and issubclass(hint, OptionTable)) or any(_kernel_fields(hint))


@cache
def dtype_of(hint: Any, classed: bool = True) -> np.dtype[Any]:
    """With `classed`, its records are instances of their classes."""
    if hint is bool:
        return np.dtype("?")
    if get_origin(hint) is Annotated:
        inner, *details = get_args(hint)
        if inner is Grid:
            return np.dtype(("f4", tuple(details)))
        if get_origin(inner) is Array:
            element = dtype_of(get_args(inner)[0], classed)
            return np.dtype((element.base, (*details, *element.shape)))
        return np.dtype(str(*details))
    if issubclass(hint, OptionTable):
        return dtype_of(type(hint.__name__, (Struct,), {"__annotations__": dict(_kernel_fields(hint))}), classed)
    fields = _fields(hint)
    layout: Any = {"names": list(fields), "formats": [dtype_of(field, classed) for field in fields.values()]}
    if not classed:
        aligned: np.dtype[Any] = np.dtype(layout, align=True)
        return aligned
    # A dtype that has a class forgets its alignment, so the fields are laid out without.
    plain: Any = dtype_of(hint, False)
    layout |= {"offsets": [plain.fields[name][1] for name in fields], "itemsize": plain.itemsize}
    classed_layout: np.dtype[Any] = np.dtype((hint, np.dtype(layout, align=True)), align=True)
    return classed_layout


def _kernel_fields(table: type[OptionTable]) -> Iterator[tuple[str, object]]:
    for name, (option, hint) in table_options(table).items():
        if get_origin(hint) is Sequence:
            yield name, Annotated[Array[I4], option.longest]
        elif hint is not None:
            yield name, bool if hint is bool else I4


def with_options(struct: type[_Struct], rules: Rules) -> _Struct:
    """A record that has a game's option tables among its fields, with each option set by its whole key."""
    compiled: Any = struct.blank()
    for option in rules.options:
        table, _, name = option.key.partition(".")
        name += "_" * iskeyword(name)
        if table in compiled.dtype.names and name in compiled[table].dtype.names:
            value = option.for_kernel(rules[option.key])
            if isinstance(value, tuple):
                compiled[table][name][: len(value)] = value
            else:
                compiled[table][name] = value
    return cast(_Struct, compiled)
