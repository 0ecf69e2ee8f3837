"""Why a column is neither a feature nor the target by default."""

from engine.base.translation import Phrase

EMPTY = Phrase("empty")
CONSTANT = Phrase("constant")
ROW_COUNTER = Phrase("row counter")
IDENTIFIER = Phrase("identifier")
FREE_TEXT = Phrase("free text")
DATE = Phrase("date: tick to use elapsed days")
MOSTLY_EMPTY = Phrase("mostly empty")
