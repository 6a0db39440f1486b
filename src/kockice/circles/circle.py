"""A circle's name and members. Games know a member by an id, so a name can pass to another."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from kockice.game.players import read_name
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables.errors import ConflictError
from kockice.tables.keys import holder_of

MOST_MEMBERS = 200
_FORMER_NAMES_KEPT = 50


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    former: tuple[str, ...] = ()
    """By these a device or an archive that knew an earlier name finds the member."""
    retired: bool = False


@dataclass(frozen=True)
class Circle:
    id: str
    name: str
    holder: str
    """The hash of its key."""
    members: tuple[Member, ...] = ()
    last_id: int = 0

    @cached_property
    def names(self) -> dict[int, str]:
        return {member.id: member.name for member in self.members}

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        return {member.name.casefold(): member for member in self.members}

    def called(self, name: str) -> Member | None:
        return self._by_name.get(name.casefold())

    def once_called(self, name: str) -> Member | None:
        formerly = (each for each in self.members if name in each.former)
        return self.called(name) or next(formerly, None)

    def member(self, typed: str) -> Member:
        if member := self.called(read_name(typed)):
            return member
        raise InputError(Phrase("circle-no-member", name=typed))

    def view_of(self, tournament: str) -> str:
        """A key that shows one tournament's table and nothing else, until the link is replaced."""
        return holder_of(f"view {self.holder} {tournament.casefold()}")[:24]

    def with_members(self, names: Iterable[str]) -> "Circle":
        circle = self
        for name in map(read_name, names):
            if len(circle.members) >= MOST_MEMBERS:
                raise InputError(Phrase("circle-many-members", most=MOST_MEMBERS))
            if other := circle.called(name):
                raise InputError(Phrase("circle-name-taken", name=name, member=other.name))
            new = Member(circle.last_id + 1, name)
            circle = replace(circle, members=(*circle.members, new), last_id=new.id)
        return circle

    def renamed(self, member: Member, typed: str) -> "Circle":
        name = read_name(typed)
        if (other := self.called(name)) and other != member:
            raise ConflictError(Phrase("circle-name-taken", name=name, member=other.name))
        return self._with(_called(member, name, ()))

    def merged(self, gone: Member, staying: Member) -> "Circle":
        if gone == staying:
            raise InputError(Phrase("circle-merge-same"))
        others = replace(self, members=tuple(each for each in self.members if each != gone))
        return others._with(_called(staying, staying.name, (*gone.former, gone.name)))

    def retired(self, member: Member, retired: bool) -> "Circle":
        return self._with(replace(member, retired=retired))

    def _with(self, new: Member) -> "Circle":
        return replace(
            self, members=tuple(new if new.id == old.id else old for old in self.members)
        )


def _called(member: Member, name: str, also: tuple[str, ...]) -> Member:
    former = [each for each in (*member.former, member.name, *also) if each != name]
    return replace(member, name=name, former=tuple(former[-_FORMER_NAMES_KEPT:]))
