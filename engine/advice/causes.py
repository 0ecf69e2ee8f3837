"""What in the data makes a bowl hard to descend."""

import math

import numpy as np

from engine.base.numbers import show
from engine.base.translation import tr
from engine.problem.bowl import Bowl


def scaling_would_help(bowl: Bowl) -> bool:
    return bowl.condition > 300 and bowl.condition > 10 * bowl.rescaled("zscore").condition


def scale_mismatch(bowl: Bowl) -> str:
    design = bowl.design
    sizes = np.hypot(bowl.means, bowl.sds)[:-1]
    large, small = int(sizes.argmax()), int(sizes.argmin())
    ratio = float(sizes[large] / sizes[small])
    offsets = np.abs(bowl.means[:-1]) / np.where(bowl.sds[:-1] > 0, bowl.sds[:-1], np.inf)
    if design.intercept and offsets.max() > ratio:
        return tr(
            "“{name}” lies far from zero for its spread, so its θ and the intercept hold each "
            "other back.",
            name=design.label(int(offsets.argmax())),
        )
    if design.intercept and 0 in (large, small):
        return tr(
            "θ₀ is multiplied by 1, but “{name}” is about {size}. They differ {ratio}-fold in "
            "scale, so no one α suits both.",
            name=design.label(large + small),
            size=show(float(sizes[large + small]), 2),
            ratio=show(ratio, 2),
        )
    return tr(
        "“{large}” and “{small}” differ {ratio}-fold in scale, so no one α suits both.",
        large=design.label(large),
        small=design.label(small),
        ratio=show(ratio, 2),
    )


def likeness(bowl: Bowl) -> str:
    """Names the terms that make up the bowl's flattest direction."""
    design, standard = bowl.design, bowl.rescaled("zscore")
    if len(design.terms) < 2:
        return tr("The bowl is a long, narrow valley.")
    shares = np.abs(standard.axes[1][-1][design.intercept :])
    first, second = sorted(int(j) for j in np.argsort(shares)[-2:])
    columns = design.stats.R[:, [first, second]]
    spread = float(np.prod(design.stats.sd[[first, second]]))
    r = float(columns[:, 0] @ columns[:, 1]) / spread if spread else 0.0
    names = {
        "a": design.label(first + design.intercept),
        "b": design.label(second + design.intercept),
    }
    if abs(r) > 0.9:
        return tr(
            "“{a}” and “{b}” are nearly the same (r = {r}), which makes a long, flat valley.",
            r=show(r, min(12, 2 - math.floor(math.log10(max(1 - abs(r), 1e-12))))),
            **names,
        )
    return tr("“{a}” is nearly a mix of “{b}” and other terms: a long, flat valley.", **names)
