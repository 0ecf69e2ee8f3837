"""The update rules: what each is called, its formula and what theory says of it.

Formulation and constants are PyTorch's. The arithmetic is in `kernel`, under each rule's code.
"""

from dataclasses import dataclass

from engine.base.translation import Phrase

PLAIN, MOMENTUM, NESTEROV, ADAGRAD, RMSPROP, ADAM = range(6)


@dataclass(frozen=True)
class Update:
    code: int
    title: Phrase
    formula: str  # in the TeX subset that the window typesets; g is the gradient
    # Stable while α < stability × 2/λmax. None for rules that divide the gradient by its own size.
    stability: float | None = None
    gain: float = 1.0  # how many times further than α·g a steady gradient moves θ
    stride: float = 0.0  # an adaptive rule's automatic α, as a share of the way to the minimum
    settles: bool = True  # whether full batches with a constant α reach the minimum
    is_proximal: bool = False  # whether a soft threshold after each step finds the lasso's minimum


UPDATES = {
    "plain": Update(
        PLAIN, Phrase("Plain"), r"θ_j ← θ_j − α · g_j", stability=1.0, is_proximal=True
    ),
    "momentum": Update(
        MOMENTUM,
        Phrase("Momentum"),
        r"v_j ← 0.9 v_j + g_j,    θ_j ← θ_j − α · v_j",
        stability=1.9,
        gain=10.0,
        is_proximal=True,
    ),
    "nesterov": Update(
        NESTEROV,
        Phrase("Nesterov"),
        r"v_j ← 0.9 v_j + g_j,    θ_j ← θ_j − α (g_j + 0.9 v_j)",
        stability=1.9 / 2.8,
        gain=10.0,
    ),
    "adagrad": Update(
        ADAGRAD,
        Phrase("AdaGrad"),
        r"s_j ← s_j + g_j^2,    θ_j ← θ_j − α · \frac{g_j}{\sqrt{s_j} + ε}",
        stride=0.3,
        is_proximal=True,
    ),
    "rmsprop": Update(
        RMSPROP,
        Phrase("RMSProp"),
        r"s_j ← 0.99 s_j + 0.01 g_j^2,    θ_j ← θ_j − α · \frac{g_j}{\sqrt{s_j} + ε}",
        stride=0.02,
        settles=False,
    ),
    "adam": Update(
        ADAM,
        Phrase("Adam"),
        r"v_j ← 0.9 v_j + 0.1 g_j,   s_j ← 0.999 s_j + 0.001 g_j^2,   "
        r"θ_j ← θ_j − α · \frac{\hat{v}_j}{\sqrt{\hat{s}_j} + ε}",
        stride=0.05,
    ),
}
