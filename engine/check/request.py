"""What the checker is asked. Setups store it, and Undo keeps it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CheckRequest:
    """The learner's numbers stay text, since the digits that were printed are evidence."""

    output: str = ""  # θ as it was printed, or all that the program printed
    cost: str = ""  # J or STEP:J, several to be separated by semicolons
    prediction: str = ""
    at: str = ""  # the prediction's inputs, in the file's units
    log: str = ""  # the text of a table of step, J and θ
    log_name: str = ""
    mistake: str = ""  # a key of the catalogue: that mistake is shown, and nothing is checked

    @property
    def has_numbers(self) -> bool:
        return any(text.strip() for text in (self.output, self.cost, self.prediction, self.log))

    @property
    def is_asked(self) -> bool:
        return self.has_numbers or bool(self.mistake)
