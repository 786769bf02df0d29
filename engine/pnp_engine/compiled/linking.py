"""Compiling a kernel only as far as linking needs.

numba optimises each function together with all that it calls, and makes machine code of the lot. For a kernel that only
other kernels call, that work is thrown away, and it is most of the time that an engine takes to compile.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock


class _Part(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, _name: str) -> int:
        self._ensure_finalized()
        return 0


@contextmanager
def as_a_part(function: Any) -> Iterator[None]:
    """For compiling a kernel that Python never calls."""
    codegen = function.targetctx.codegen()
    with global_compiler_lock:
        codegen._library_class, codegen.set_env = _Part, lambda _name, _environment: None
        try:
            yield
        finally:
            del codegen._library_class, codegen.set_env
