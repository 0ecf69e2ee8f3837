"""A file that holds a run's history: a table of step, J and θ, or of some of them."""

import re
from pathlib import Path
from typing import Literal

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.table import Table

MAX_LOG_BYTES = 20_000_000
Role = Literal["step", "cost", "theta", "weight", "bias"]
_NAMES: dict[Role, str] = {
    "step": r"steps?|iter(ation)?s?|it|epochs?|i|k|迭代(次数)?|步数?",
    "cost": r"j|j\W?(theta|θ)\W?|(j|cost|loss)\W?hist(ory)?|costs?|loss|mse|代价|损失",
    "theta": r"(theta|θ|th|t|beta)\W*[\d₀-₉]*\W?",
    "weight": r"(w|weights?|slope|coef)\W*\d*\W?|m",
    "bias": r"b|bias|intercept",
}


def column_role(name: str) -> Role | None:
    """What a log's column of this name holds."""
    plain = name.strip().lower().replace("_", " ")
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, plain)), None)


def is_history(table: Table) -> bool:
    """Whether the table is a log of descent rather than data to fit, judged by its header."""
    numeric = [column.name for column in table.columns if column.kind == "number"]
    # Single letters other than J are as likely to name ordinary data.
    roles = [column_role(name) for name in numeric if len(name) > 1 or name in "Jθ"]
    others = [name for name in numeric if not column_role(name) and name != "J_held_out"]
    kinds = set(roles) - {None}
    if any(re.match(r"(?i)theta|θ", name) for name in numeric):
        return len(others) <= 1 and (len(kinds) > 1 or roles.count("theta") > 1)
    return len(others) <= 1 and kinds >= {"step", "cost"}


def read_log(path: Path) -> str:
    """The file's text. It is not read as a table, which would lose the digits as printed."""
    try:
        if path.stat().st_size > MAX_LOG_BYTES:
            raise InputError(
                tr(
                    "“{name}” is over {most} MB, the limit for a log. Its first rows are enough.",
                    name=path.name,
                    most=MAX_LOG_BYTES // 1_000_000,
                )
            )
        content = path.read_bytes()
    except OSError as error:
        raise InputError(
            tr("“{name}” cannot be read: {reason}.", name=path.name, reason=error.strerror)
        ) from error
    import chardet

    encoding = chardet.detect(content)["encoding"]
    if encoding is None:
        raise InputError(tr("“{name}” is not text. Save the log as CSV.", name=path.name))
    return content.decode(encoding, errors="replace")
