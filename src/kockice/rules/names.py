"""What games and boxes are called, and finding one by whatever a person calls it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from kockice.rules.alphabets import fold, to_cyrillic, to_latin
from kockice.rules.errors import KockiceError
from kockice.rules.phrase import Either, Phrase

_ACCUSATIVES = {
    "Kečevi": "Kečeve",
    "Kenta": "Kentu",
    "Mala kenta": "Malu kentu",
    "Velika kenta": "Veliku kentu",
    "Jahta": "Jahtu",
}


@dataclass(frozen=True)
class Name:
    english: str
    latin: str
    cyrillic: str

    @classmethod
    def translated(cls, english: str, serbian: str) -> "Name":
        """The Serbian may come in either script."""
        return cls(english, to_latin(serbian), to_cyrillic(serbian))

    @classmethod
    def plain(cls, text: str) -> "Name":
        return cls(text, text, text)

    @property
    def spellings(self) -> tuple[str, str]:
        return self.english, self.latin

    @property
    def as_object(self) -> "Name":
        """As in "you write the Straight", for which Serbian declines some of the usual names."""
        declined = _ACCUSATIVES.get(self.latin)
        return Name.translated(self.english, declined) if declined else self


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
