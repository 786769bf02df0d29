"""Sums of many floats at once. Every processor adds them in the same order, and so gets the same result."""

from collections.abc import Callable
from functools import reduce
from typing import Any, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from pnp_engine.compiled.structs import Array, Grid

_LANES = 8
# Sums of this many rows do not wait for each other.
_ROWS_AT_ONCE = 3


def _typed_mix_rows(_context: Any, result: Any, rows: Any, width: Any, factors: Any) -> Any:
    def emit(target: Any, builder: Any, _signature: Any, values: Any) -> None:
        def lanes(array: int, at: int, vector: Any) -> Any:
            data = target.make_array((result, rows)[array])(target, builder, values[array]).data
            return builder.bitcast(builder.gep(data, [ir.IntType(32)(at)]), vector.as_pointer())

        def spread(row: int, vector: Any) -> Any:
            factor = target.cast(builder, builder.extract_value(values[3], row), factors[row], numba.float32)
            first = builder.insert_element(vector(None), factor, ir.IntType(32)(0))
            return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), vector.count)(None))

        for start in range(0, columns := width.literal_value, _LANES):
            vector = ir.VectorType(ir.FloatType(), min(_LANES, columns - start))
            terms = [
                builder.fmul(builder.load(lanes(1, row * columns + start, vector), align=4), spread(row, vector))
                for row in range(len(factors))
            ]
            sums = [reduce(builder.fadd, terms[at : at + _ROWS_AT_ONCE]) for at in range(0, len(terms), _ROWS_AT_ONCE)]
            wide = ir.VectorType(target.get_data_type(result.dtype), vector.count)
            builder.store(builder.fpext(reduce(builder.fadd, sums), wide), lanes(0, start, wide), align=4)

    return numba.void(result, rows, width, factors), emit


# For kernels. Sets an array to the sum of a grid's rows, each times its factor. The rows' width must be a constant.
mix_rows = cast(
    Callable[[Array[float], Grid, int, tuple[Any, ...]], None], intrinsic(prefer_literal=True)(_typed_mix_rows)
)
