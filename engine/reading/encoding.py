"""Which encoding a text file is in."""

import locale
import re
from pathlib import Path

from engine.base.progress import Progress
from engine.reading.watching import OPENING

_PART = 1 << 18
_MOST_WORDS = 500
# In Chinese and Japanese encodings the second byte of a character may be ASCII.
_WORD = re.compile(rb"(?:[\x80-\xff][@-~]?|[A-Za-z])+")
_ALWAYS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030"]
# Japanese, Cyrillic, Greek and Hebrew. Each would claim a lone é or £, so it takes a whole word.
_OTHER_SCRIPTS = ["cp932", "cp1251", "cp1253", "cp1255"]
_WINDOWS_CODE_PAGE = re.compile(r"cp(874|932|949|950|125\d)")


def detect_encoding(path: Path, progress: Progress) -> str:
    sample = _telling_bytes(path, progress)
    if not sample:
        return "utf-8"
    import chardet

    candidates = list(_ALWAYS)
    if _WINDOWS_CODE_PAGE.fullmatch(own := locale.getencoding()):
        candidates.insert(0, own)
    if re.search(rb"[\x80-\xff]{4}", sample):
        candidates += _OTHER_SCRIPTS
    found = chardet.detect(sample, include_encodings=candidates, compat_names=False)
    return found["encoding"] or "utf-8"


def _telling_bytes(path: Path, progress: Progress) -> bytes:
    """The first distinct words that are not ASCII. Digits and repeats would drown them."""
    words: dict[bytes, None] = {}
    parts_with_words = 0
    with path.open("rb") as file:
        start = file.peek()[:400]
        if start.startswith((b"\xff\xfe", b"\xfe\xff")) or start.count(0) > len(start) / 4:
            return start  # UTF-16 has no ASCII to leave out.
        while parts_with_words < 2 and (part := file.read(_PART) + file.readline(_PART)):
            progress(OPENING, None)
            if not part.isascii():
                parts_with_words += 1
                words |= dict.fromkeys(word for word in _WORD.findall(part) if not word.isascii())
    return b"".join(word + b"\n" for word in list(words)[:_MOST_WORDS])
