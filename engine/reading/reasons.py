"""Why a column is neither a feature nor the target by default."""

from engine.text import Phrase

EMPTY = Phrase("It has no values.")
CONSTANT = Phrase("It has the same value in every row.")
ROW_COUNTER = Phrase("It only counts the rows.")
IDENTIFIER = Phrase("It identifies rows and measures nothing.")
FREE_TEXT = Phrase("It has too many different texts to be a category.")
DATE = Phrase("It holds dates. Tick it to use them as elapsed days.")
MOSTLY_EMPTY = Phrase("It is empty so often that using it would drop most rows.")
