"""Asks the processor for a row before it is needed. It changes no result, only the wait."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function, int32_t, voidptr_t
from numba.extending import intrinsic

from engine.base.arrays import Floats

_CACHE_LINE = 64  # bytes


@intrinsic
def _prefetch(_typing: Any, address: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        shape = ir.FunctionType(ir.VoidType(), [voidptr_t, int32_t, int32_t, int32_t])
        function = get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        to_read, to_keep_close, data = int32_t(0), int32_t(3), int32_t(1)
        builder.call(
            function, [builder.inttoptr(arguments[0], voidptr_t), to_read, to_keep_close, data]
        )

    return types.void(types.intp), generate


def prefetch_row(data: Floats, row: int) -> None:
    first = types.intp(data.ctypes.data) + row * data.strides[0]
    for address in range(first & -_CACHE_LINE, first + data.strides[0], _CACHE_LINE):
        _prefetch(address)
