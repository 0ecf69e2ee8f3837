"""Whether a file is a table, a model or a setup. Its content decides, as names often lie."""

import re
from pathlib import Path
from typing import Literal

FileKind = Literal["table", "model", "setup"]
SETUP_SUFFIX = ".thetascope"
_JSON_OBJECT = re.compile(rb"(\xef\xbb\xbf)?\s*{")
_FORMAT = re.compile(rb'"format"\s*:\s*"thetascope-(model|setup)"')
_FIRST_BYTES, _MOST_BYTES = 4096, 2**25


def kind_of(path: Path) -> FileKind:
    """Whatever is neither of ours is a table, whose reader can say what is wrong with it."""
    try:
        if not path.is_file():
            return "table"
        with path.open("rb") as file:
            start = file.read(_FIRST_BYTES)
            if not _JSON_OBJECT.match(start):
                return "table"
            # Another program may have put the fields in another order.
            named = _FORMAT.search(start) or _FORMAT.search(start + file.read(_MOST_BYTES))
    except OSError:
        return "table"
    if named:
        return "model" if named[1] == b"model" else "setup"
    return "setup" if path.suffix.lower() == SETUP_SUFFIX else "table"
