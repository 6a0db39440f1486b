"""A circle's name and members. Games know people by name, so a member keeps their former ones."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from kockice.game.players import read_name
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables.errors import ConflictError

MOST_MEMBERS = 200
_MOST_FORMER_NAMES = 50


@dataclass(frozen=True)
class Member:
    name: str
    former: tuple[str, ...] = ()
    retired: bool = False

    @property
    def spellings(self) -> set[str]:
        return {name.casefold() for name in (self.name, *self.former)}


@dataclass(frozen=True)
class Circle:
    id: str
    name: str
    holder: str
    """The hash of its key."""
    members: tuple[Member, ...] = ()
    version: int = 0

    @cached_property
    def by_spelling(self) -> dict[str, Member]:
        return {spelling: member for member in self.members for spelling in member.spellings}

    def name_of(self, name: str) -> str:
        """What somebody is called today. A guest's name stays as it is."""
        member = self.by_spelling.get(name.casefold())
        return member.name if member else name

    def member(self, typed: str) -> Member:
        if member := self.by_spelling.get(read_name(typed).casefold()):
            return member
        raise InputError(Phrase("circle-no-member", name=typed))

    def check_distinct(self, names: Iterable[str]) -> None:
        """Refuses a guest under a member's former name, who would count as that member."""
        typed = list(names)
        for name in typed:
            today = self.name_of(name)
            if (
                today.casefold() != name.casefold()
                and list(map(self.name_of, typed)).count(today) > 1
            ):
                raise InputError(Phrase("circle-name-taken", name=name, member=today))

    def with_members(self, names: Iterable[str]) -> "Circle":
        circle = self
        for name in map(read_name, names):
            if len(circle.members) >= MOST_MEMBERS:
                raise InputError(Phrase("circle-many-members", most=MOST_MEMBERS))
            if name.casefold() in circle.by_spelling:
                raise InputError(
                    Phrase("circle-name-taken", name=name, member=circle.name_of(name))
                )
            circle = replace(circle, members=(*circle.members, Member(name)))
        return circle

    def renamed(self, member: Member, typed: str) -> "Circle":
        name = read_name(typed)
        if self.by_spelling.get(name.casefold(), member) != member:
            raise ConflictError(Phrase("circle-name-taken", name=name, member=self.name_of(name)))
        return self._replacing(member, _called(member, name, ()))

    def merged(self, gone: Member, staying: Member) -> "Circle":
        if gone == staying:
            raise InputError(Phrase("circle-merge-same"))
        others = replace(self, members=tuple(each for each in self.members if each != gone))
        return others._replacing(staying, _called(staying, staying.name, (gone.name, *gone.former)))

    def retired(self, member: Member, retired: bool) -> "Circle":
        return self._replacing(member, replace(member, retired=retired))

    def _replacing(self, old: Member, new: Member) -> "Circle":
        return replace(self, members=tuple(new if each == old else each for each in self.members))


def _called(member: Member, name: str, also: tuple[str, ...]) -> Member:
    names = (*member.former, member.name, *also)
    former = tuple(each for each in names if each.casefold() != name.casefold())
    if len(former) > _MOST_FORMER_NAMES:
        raise InputError(Phrase("circle-many-names", most=_MOST_FORMER_NAMES))
    return replace(member, name=name, former=former)
