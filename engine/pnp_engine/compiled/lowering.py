"""From a kernel to LLVM's code, by a shorter way than numba's own.

Kernels use little of Python, so most of numba's passes have nothing to do. And the arrays in a record have fixed shapes
and are never counted from the end, so reaching into one is a plain sum.
"""

import operator
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, typed_passes, types, untyped_passes
from numba.core.compiler import CompilerBase
from numba.core.compiler_machinery import PassManager, register_pass
from numba.core.lowering import Lower
from numba.np.arrayobj import load_item, store_item


class _Lower(Lower):  # type: ignore[misc]
    def lower_expr(self, result_type: Any, expression: Any) -> Any:
        if expression.op != "getattr" or not isinstance(result_type, types.NestedArray):
            return super().lower_expr(result_type, expression)
        model, owner = self.context.data_model_manager[result_type], expression.value.name
        element = self.context.get_data_type(result_type.dtype)
        offset = self.typeof(owner).offset(expression.attr)
        data = cgutils.get_record_member(self.builder, self.loadvar(owner), offset, element)
        shape, strides = list(result_type.shape), list(result_type.strides)
        # No owner and no parent, then the count and the size of the items.
        fixed = [None, None, result_type.nitems, self.context.get_abi_sizeof(element), None, shape, strides]
        return model.set(self.builder, ir.Constant(model.get_value_type(), fixed), data, "data")

    def lower_getitem(self, result_type: Any, expression: Any, array: Any, index: Any, signature: Any) -> Any:
        if (place := self._place(array, index)) is None:
            return super().lower_getitem(result_type, expression, array, index, signature)
        item = load_item(self.context, self.builder, self.typeof(array.name), place)
        return self.context.cast(self.builder, item, signature.return_type, result_type)

    def lower_setitem(self, array: Any, index: Any, value: Any, signature: Any) -> Any:
        if (place := self._place(array, index)) is None:
            return super().lower_setitem(array, index, value, signature)
        array_type = self.typeof(array.name)
        return store_item(self.context, self.builder, array_type, self._cast_var(value, array_type.dtype), place)

    def lower_binop(self, result_type: Any, expression: Any, operation: Any) -> Any:
        """A condition times a float is looked up as 0 or 1, since LLVM would make a branch of converting it."""
        flag, number = sorted((expression.lhs, expression.rhs), key=lambda one: self.typeof(one.name) != types.boolean)
        if (
            operation is not operator.mul
            or self.typeof(flag.name) != types.boolean
            or result_type not in types.real_domain
        ):
            return super().lower_binop(result_type, expression, operation)
        builder, values = self.builder, ir.ArrayType(self.context.get_value_type(result_type), 2)([0.0, 1.0])
        table = cgutils.global_constant(builder, "zero_and_one", values)
        factor = builder.load(builder.gep(table, [cgutils.intp_t(0), self._cast_var(flag, types.intp)], inbounds=True))
        return builder.fmul(factor, self._cast_var(number, result_type))

    def _place(self, array: Any, index: Any) -> Any:
        """The address of one item of a record's array, or None for any other indexing."""
        array_type, index_type = self.typeof(array.name), self.typeof(index.name)
        is_tuple = isinstance(index_type, types.BaseTuple)
        parts = list(index_type) if is_tuple else [index_type]
        if not isinstance(array_type, types.NestedArray) or len(parts) != array_type.ndim:
            return None
        if not all(isinstance(part, types.Integer) for part in parts):
            return None
        builder, given = self.builder, self.loadvar(index.name)
        values, flat = cgutils.unpack_tuple(builder, given) if is_tuple else [given], cgutils.intp_t(0)
        for value, part, length in zip(values, parts, map(cgutils.intp_t, array_type.shape), strict=True):
            at = self.context.cast(builder, value, part, types.intp)
            if numba.config.BOUNDSCHECK:
                cgutils.do_boundscheck(self.context, builder, at, length)
            flat = builder.add(builder.mul(flat, length), at)
        data = self.context.data_model_manager[array_type].get(builder, self.loadvar(array.name), "data")
        return builder.gep(data, [flat], inbounds=True)


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.NativeLowering):  # type: ignore[misc]
    _name = "pressplay_lowering"
    lowering_class = _Lower


class Pipeline(CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = PassManager("kernel")
        for one in (
            untyped_passes.TranslateByteCode,
            untyped_passes.FixupArgs,
            untyped_passes.IRProcessing,
            untyped_passes.GenericRewrites,
            untyped_passes.ReconstructSSA,
            typed_passes.NopythonTypeInference,
            typed_passes.PreLowerStripPhis,
            typed_passes.IRLegalization,
            typed_passes.AnnotateTypes,
            _Lowering,
            typed_passes.NoPythonBackend,
        ):
            passes.add_pass(one)
        passes.finalize()
        return [passes]
