"""A sample's column has one name in setups, formulas and exports, and a translation on screen."""

from engine.base.translation import Phrase


class TranslatedName(str):
    """It is the stored name wherever it goes, and also knows the word to show for it."""

    phrase: Phrase


def translated_name(phrase: Phrase) -> TranslatedName:
    name = TranslatedName(phrase.source)
    name.phrase = phrase
    return name


def shown(name: str) -> str:
    """Pass a column's own `name`. The names in users' files are never translated."""
    return str(name.phrase) if isinstance(name, TranslatedName) else name
