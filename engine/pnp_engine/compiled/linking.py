"""Compiling a kernel only as far as linking needs.

numba optimises each function together with all that it calls, and makes machine code of the lot. For a kernel that only
other kernels call, that work is thrown away. So such parts are kept as they come, and each entry is optimised once.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock


class _Part(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, _name: str) -> int:
        self._ensure_finalized()
        return 0

    def _get_module_for_linking(self) -> Any:
        """With all that it calls. Only what is no part asks for this."""
        module, reached = self._final_module.clone(), [self]
        for part in reached:
            for library in part._linking_libraries:
                if not isinstance(library, _Part):
                    module.link_in(library._get_module_for_linking(), preserve=True)
                elif library not in reached:
                    module.link_in(library._final_module, preserve=True)
                    reached.append(library)
        _relink(module, llvm.Linkage.external, llvm.Linkage.linkonce_odr)
        return module


class _Entry(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        # Private parts can be fitted to their callers, and cannot be taken for those of another build.
        _relink(self._final_module, llvm.Linkage.linkonce_odr, llvm.Linkage.internal)
        tuning = llvm.create_pipeline_tuning_options(min(numba.config.OPT, 2))
        # Most loops go over a few seats or cards, and are over before a widened one would have begun.
        tuning.loop_interleaving = tuning.loop_vectorization = False
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


def _relink(module: Any, old: Any, new: Any) -> None:
    for function in module.functions:
        if function.linkage == old and not function.is_declaration:
            function.linkage = new


def keep_loops_short() -> None:
    """Unrolls only loops of a fixed length. It holds for all of LLVM, and so is for a process that only compiles."""
    for option in ("-unroll-runtime=false", "-unroll-allow-partial=false"):
        llvm.set_option("", option)


@contextmanager
def linked(function: Any) -> Iterator[None]:
    """For compiling a kernel: as an entry if Python can call it, and else as a part."""
    codegen, is_part = function.targetctx.codegen(), function.targetoptions.get("no_cpython_wrapper")
    ours = {"_library_class": _Part, "set_env": lambda *_: None} if is_part else {"_library_class": _Entry}
    with global_compiler_lock:
        vars(codegen).update(ours)
        # numba words every match that it rejects, with all the fields of all the records in it.
        in_full, numba.types.Record.__repr__ = numba.types.Record.__repr__, lambda _record: "Record"
        try:
            yield
        finally:
            numba.types.Record.__repr__ = in_full
            for name in ours:
                delattr(codegen, name)
