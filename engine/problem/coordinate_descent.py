"""Coordinate descent for the lasso. Importing this loads Numba."""

from engine.base.arrays import Floats
from engine.base.compiled import compiled


@compiled
def sweep_until_still(
    gram: Floats,
    threshold: float,
    ridge: float,
    theta: Floats,
    pull: Floats,
    tolerance: float,
    most_sweeps: int,
) -> bool:
    """Moves each θ in turn to its best value, until no move lowers the cost by `tolerance`.

    `gram` is XᵀX/m, and `pull` is Xᵀ(y − Xθ)/m, which is kept up to date with `theta`.
    Returns whether θ came to rest.
    """
    n = len(theta)
    for _ in range(most_sweeps):
        largest_gain = 0.0
        for j in range(n):
            curvature = gram[j, j]
            wanted = pull[j] + curvature * theta[j]
            shrunk = wanted - min(max(wanted, -threshold), threshold)  # the soft threshold
            change = (shrunk / (curvature + ridge) if shrunk else 0.0) - theta[j]
            if change:
                theta[j] += change
                for k in range(n):
                    pull[k] -= change * gram[j, k]
                largest_gain = max(largest_gain, curvature * change * change)
        if largest_gain <= tolerance:
            return True
    return False
