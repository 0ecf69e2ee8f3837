"""How the features are scaled."""

from engine.base.translation import tr
from engine.settings.scalings import SCALINGS
from gui.base.theme import Theme
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.labels import Elided


class ScalingSection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        tip = tr("Features of like size make a round bowl, which descent crosses quickly.")
        titles = {name: str(scaling.title) for name, scaling in SCALINGS.items()}
        self.scaling = self.choice("scaling", tr("Feature scaling"), tip, titles)
        self.formula = Elided(colour=theme.muted, size=0.9)
        tip = tr("Changes the units of θ and J, and not the shape of the bowl.")
        self.target_too = self.check("scale_target", tr("Scale the target too"), tip)
        self.assemble(tr("3  Scaling"), self.scaling, self.target_too, aside=self.formula)

    def refresh(self) -> None:
        settings = self.session.settings
        formula = SCALINGS[settings.scaling_name].formula
        if not settings.intercept:  # a shift needs an intercept to make up for it
            formula = formula.replace("(x − μ)", "x").replace("(x − min)", "x")
        self.scaling.show_value(settings.scaling_name)
        self.formula.setText(formula)
