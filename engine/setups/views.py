"""What the panels show of a run. Setups and lessons store it, so it lives outside the window."""

from dataclasses import dataclass
from typing import Literal

PanelName = Literal["fit", "contours", "cost", "details"]


@dataclass(frozen=True)
class Views:
    fit: Literal["line", "predicted", "rows"] = "line"
    fit_feature: str | None = None  # the line's column; None for the most telling one
    cost_axis: Literal["steps", "epochs", "rows"] = "steps"
    cost_quantity: Literal["cost", "excess", "theta"] = "cost"
    cost_log: bool = True
    # Two places in θ, or the bowl's steepest and flattest directions; None for the default pair.
    plane: tuple[int, int] | Literal["extremes"] | None = None
    equal_axes: bool = False
    surface: bool = False
    tab: Literal["step", "model", "residuals", "predict", "compare"] = "step"
    step_detail: Literal["summary", "rows", "matrix"] = "summary"
    residuals: Literal["fitted", "qq"] = "fitted"
    maximised: PanelName | None = None
