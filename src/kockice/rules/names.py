"""What games and boxes are called, and finding one by whatever a person calls it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from kockice.rules.alphabets import CYRILLIC, LATIN, fold, in_script, tags_of
from kockice.rules.errors import KockiceError
from kockice.rules.phrase import Either, Phrase

ENGLISH = "en"

_ACCUSATIVES = {
    "Kečevi": "Kečeve",
    "Kenta": "Kentu",
    "Mala kenta": "Malu kentu",
    "Velika kenta": "Veliku kentu",
    "Jahta": "Jahtu",
}


@dataclass(frozen=True)
class Name:
    texts: tuple[tuple[str, str], ...]
    """Each language's tag with the name in it. English stands in for a language that is missing."""

    @classmethod
    def of(cls, **texts: str) -> "Name":
        """A name from a text for `en` and for any other language. `sr` may be in either script."""
        return cls(
            tuple(
                (tag, in_script(text, tag))
                for language, text in sorted(texts.items())
                for tag in tags_of(language)
            )
        )

    def said_in(self, language: str) -> str:
        texts = dict(self.texts)
        return texts.get(language, texts[ENGLISH])

    @property
    def spellings(self) -> tuple[str, ...]:
        """The name in each language, and in one script."""
        return tuple(text for tag, text in self.texts if tag != CYRILLIC)

    @property
    def as_object(self) -> "Name":
        """The name as in "you write the Straight", for which Serbian declines some."""
        declined = _ACCUSATIVES.get(dict(self.texts).get(LATIN, ""))
        if not declined:
            return self
        return Name(tuple(dict(self.texts + Name.of(sr=declined).texts).items()))


def pick(
    typed: str, known: Mapping[str, Iterable[str]], unknown: str, error: type[KockiceError]
) -> str:
    """The id that was meant. `known` gives each id's other names; `unknown` is the complaint."""
    if typed in known:
        return typed
    ids = {fold(name): key for key, names in known.items() for name in names}
    ids |= {fold(key): key for key in known}
    folded = fold(typed)
    if folded and folded in ids:
        return ids[folded]
    complaint = Phrase(unknown, typed=typed, known=Either(known))
    if near := get_close_matches(folded, ids, n=1):
        raise error(Phrase("core-near-miss", complaint=complaint, meant=ids[near[0]]))
    raise error(complaint)
