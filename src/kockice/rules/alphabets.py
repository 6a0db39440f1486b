"""Serbian's two scripts."""

import re
import unicodedata

LATIN, CYRILLIC = "sr-Latn", "sr-Cyrl"

_CYRILLIC = "абвгдђежзијклљмнњопрстћуфхцчџш"
_LATIN = "a|b|v|g|d|đ|e|ž|z|i|j|k|l|lj|m|n|nj|o|p|r|s|t|ć|u|f|h|c|č|dž|š"
_LOWER = dict(zip(_CYRILLIC, _LATIN.split("|"), strict=True))
_LETTERS = _LOWER | {cyrillic.upper(): latin.title() for cyrillic, latin in _LOWER.items()}
_TO_LATIN = str.maketrans(_LETTERS)
_TO_CYRILLIC = {latin: cyrillic for cyrillic, latin in _LETTERS.items()}
_LATIN_LETTER = re.compile("|".join(sorted(_TO_CYRILLIC, key=len, reverse=True)))
_LONGEST_FOLDED = 200


def tags_of(language: str) -> tuple[str, ...]:
    """Serbian is written once, and read in two scripts."""
    return (LATIN, CYRILLIC) if language == "sr" else (language,)


def in_script(text: str, tag: str) -> str:
    if tag == CYRILLIC:
        return to_cyrillic(text)
    return to_latin(text) if tag == LATIN else text


def to_latin(text: str) -> str:
    return text.translate(_TO_LATIN)


def to_cyrillic(text: str) -> str:
    """A text with letters that Serbian lacks is foreign, and stays as it is."""
    if re.search("[qwxy]", text, re.IGNORECASE):
        return text
    return _LATIN_LETTER.sub(lambda letter: _TO_CYRILLIC[letter[0]], text)


def fold(text: str) -> str:
    """What is left without script, case, diacritics and punctuation: Чојс and Čojs give cojs."""
    latin = to_latin(text[:_LONGEST_FOLDED]).casefold().replace("đ", "dj")
    plain = unicodedata.normalize("NFKD", latin)
    return "".join(letter for letter in plain if letter.isalnum())
