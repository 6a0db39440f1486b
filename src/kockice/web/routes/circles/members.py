"""Routes for a circle itself: its name, its link and its members."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from kockice.api.bodies import Body, Key
from kockice.api.tables import Made
from kockice.circles import changes
from kockice.circles.circle import Circle, Member
from kockice.circles.stored.circles import add
from kockice.game.players import read_name
from kockice.rules.phrase import Phrase
from kockice.tables.errors import ConflictError
from kockice.tables.keys import circle_id_of, holder_of, new_key
from kockice.web.routes.dependencies import Asking, InCircle, OfServer, rate
from kockice.web.routes.invitations import Invitation, invitation_to

router = APIRouter(prefix="/api/circles")


class NewName(Body):
    name: str


class NewCircle(NewName):
    members: list[str]
    key: Key | None = None


class NewKey(Body):
    key: Key | None = None


class MemberChange(Body):
    name: str
    to: str | None = None
    """A new name."""
    into: str | None = None
    """Another member, who is the same person."""
    retired: bool | None = None


@dataclass(frozen=True)
class CircleJson:
    id: str
    name: str
    members: tuple[Member, ...]


@router.post("", status_code=201, dependencies=rate("tables"))
async def make_circle(asked: NewCircle, services: OfServer) -> Made:
    key, log = asked.key or new_key(), services.store.log
    circle = Circle(circle_id_of(key), read_name(asked.name), holder_of(key))
    known = await log.transact(add, circle.with_members(asked.members))
    if not known or known.holder != circle.holder:
        raise ConflictError(Phrase("server-key-used"))
    return Made(id=circle.id, key=key)


@router.get("/{circle_id}")
async def circle(insider: InCircle) -> CircleJson:
    return _json(insider.circle)


@router.patch("/{circle_id}")
async def rename_circle(asked: NewName, insider: InCircle) -> CircleJson:
    return _json(
        await insider.circles.change(insider.circle, changes.rename, read_name(asked.name))
    )


@router.delete("/{circle_id}", status_code=204)
async def delete_circle(insider: InCircle) -> None:
    """Deletes a circle and the records brought in. Its tables stay, and its contests close."""
    circle, circles = insider
    await circles.catch_up(circle)
    await circles.unseal(await circles.change(circle, changes.delete))


@router.get("/{circle_id}/invitation", dependencies=rate("papers"))
async def circle_link(connection: Request, request: Asking, insider: InCircle) -> Invitation:
    return await invitation_to(f"/c/{insider.circle.id}#key={request.key}", connection)


@router.post(
    "/{circle_id}/key",
    status_code=201,
)
async def replace_link(insider: InCircle, asked: NewKey | None = None) -> Made:
    """The old key opens nothing from now on, and its tables bring no more games."""
    key = (asked and asked.key) or new_key()
    await insider.circles.catch_up(insider.circle)
    await insider.circles.change(insider.circle, changes.replace_link, holder_of(key))
    return Made(id=insider.circle.id, key=key)


@router.post("/{circle_id}/members", status_code=201)
async def add_member(asked: NewName, insider: InCircle) -> CircleJson:
    """Games that they played as a guest count from now on."""
    circle, circles = insider
    await circles.catch_up(circle)
    return _json(await circles.change(circle, changes.add_member, asked.name))


@router.patch("/{circle_id}/members")
async def change_member(asked: MemberChange, insider: InCircle) -> CircleJson:
    circle, circles = insider
    await circles.catch_up(circle)
    how = asked.name, asked.to, asked.into, asked.retired
    return _json(await circles.change(circle, changes.change_member, *how))


def _json(circle: Circle) -> CircleJson:
    return CircleJson(circle.id, circle.name, circle.members)
