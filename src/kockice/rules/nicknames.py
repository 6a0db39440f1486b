"""What else people call a game or a box: on printed cards, and at other tables. Own names win."""

from kockice.rules.alphabets import fold
from kockice.rules.phrase import Phrase

NEAREST_GAMES = {
    "general": ("Generala",),
    "jahta": ("Yacht",),
    "jatzi": ("Yatzy",),
    "jahtzee": ("Yahtzee", "Kniffel"),
    "jamb": ("Yamb",),
}
_PLAYED_OTHERWISE = ("generala", "yacht", "yatzy", "kniffel")

NICKNAMES = {
    "ones": ("Ones", "Aces", "1s", "Kečevi", "Jedinice"),
    "twos": ("Twos", "Deuces", "2s"),
    "threes": ("Threes", "Treys", "3s"),
    "fours": ("Fours", "4s"),
    "fives": ("Fives", "5s"),
    "sixes": ("Sixes", "6s"),
    "pair": ("One pair", "1 pair", "Jedan par", "1 par"),
    "two-pairs": ("Two pair", "2 pairs", "2 pair", "2 para"),
    "three-of-a-kind": ("3 of a kind", "3 kind", "Trips", "Triling", "Tris", "Tri iste", "3 iste"),
    "four-of-a-kind": ("4 of a kind", "4 kind", "Quads", "Poker", "Kare", "Četiri iste", "4 iste"),
    "five-of-a-kind": (
        *("5 of a kind", "5 kind", "Pet istih", "5 istih", "General", "Generala", "Kniffel"),
        *("Yahtzee", "Jahtzee", "Yatzy", "Jatzi", "Yacht", "Jahta", "Jamb", "Yamb"),
    ),
    "full-house": ("Full", "Ful"),
    "straight": ("Kenta", "Skala"),
    "small-straight": ("Sm. Straight", "Sm. Str.", "Little straight", "Low straight", "Mala skala"),
    "large-straight": ("Lg. Straight", "Lg. Str.", "Big straight", "High straight", "Velika skala"),
    "max": ("Maximum", "Maks"),
    "min": ("Minimum",),
    "chance": ("Choice", "Čojs", "Zbir", "Šansa"),
}


def other_game(typed: str) -> Phrase | None:
    """What to tell somebody who asked for a game by this name, if its rules differ from ours."""
    return Phrase(f"core-nearest-{fold(typed)}") if fold(typed) in _PLAYED_OTHERWISE else None
