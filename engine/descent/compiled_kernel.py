"""The kernel as machine code, which releases the GIL. Importing this takes a moment."""

# The package before its parts: another thread may be loading it, and would get half a module.
import numba  # noqa: F401
from numba.extending import overload, register_jitable

from engine.base.compiled import compiled
from engine.descent import kernel, prefetch, shuffle

_inlined = register_jitable(forceinline=True, error_model="numpy")
_called = register_jitable(error_model="numpy")
# These sums may be reordered, which lets them vectorise. NaN and infinity keep their meaning.
_reordered = register_jitable(
    forceinline=True, error_model="numpy", fastmath={"reassoc", "contract"}
)

_inlined(kernel.batch_gradient)
_inlined(kernel.move)
_reordered(kernel.row_times)
_reordered(kernel.row_error)
_reordered(kernel.lasso_excess)
_inlined(shuffle.scramble)
_inlined(shuffle.add_noise)
_called(shuffle.permute)
_called(shuffle.shuffled_rows)
overload(kernel.prefetch_row, strict=False, jit_options={"forceinline": True})(
    lambda data, row: prefetch.prefetch_row
)

descend = compiled(kernel.descend)
shuffled_rows = compiled(shuffle.shuffled_rows)
