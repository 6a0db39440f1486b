"""Every operation, in seeded orders, beside a plain model of who has played what."""

import os
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from random import Random

import pytest
from support.circles import card, fill_pad, found_circle
from support.tables import Player

NAMES = ["Ana", "Bojan", "Cveta", "Dara", "Ema"]
DAYS = [None, "2020-01-01", "2020-02-01"]


@dataclass(eq=False)
class Person:
    name: str


@dataclass(eq=False)
class Seat:
    name: str
    person: Person | None
    total: int


@dataclass(eq=False)
class Played:
    id: str
    seats: list
    day: str | None = None
    pad: Player | None = None
    link: int = 0
    rematched: bool = False
    contest: str | None = None


def is_same(seats, day, game):
    def is_in(seat):
        alike = (each for each in game.seats if each.total == seat.total)
        return any(e.name == seat.name or e.person is seat.person is not None for e in alike)

    is_alike = sorted(s.total for s in game.seats) == sorted(s.total for s in seats)
    return is_alike and all(map(is_in, seats)) and (None in (day, game.day) or day == game.day)


@dataclass
class Club:
    """Does each thing to the circle and to its own lists. Cards have odd totals, and pads even."""

    circle: object
    rng: Random
    people: list
    games: list = field(default_factory=list)
    contests: dict = field(default_factory=dict)
    link: int = 0

    def called(self, name):
        return next((each for each in self.people if each.name == name), None)

    def new_seats(self, totals):
        names = self.rng.sample(NAMES, 2)
        return [Seat(name, self.called(name), self.rng.choice(totals)) for name in names]

    def some(self, fits):
        return self.rng.choice([each for each in self.games if fits(each)] or [None])

    def add(self):
        name = self.rng.choice(NAMES)
        assert self.circle.send("/members", name=name).is_success == (not self.called(name))
        if not self.called(name):
            self.people.append(new := Person(name))
            for seat in (seat for game in self.games for seat in game.seats):
                seat.person = seat.person or (new if seat.name == name else None)

    def rename(self):
        person, name = self.rng.choice(self.people), self.rng.choice(NAMES)
        is_free = self.called(name) in (None, person)
        assert self.circle.change(person.name, to=name).is_success == is_free
        person.name = name if is_free else person.name
        for game in self.games if is_free else ():
            for seat in [] if any(each.person is person for each in game.seats) else game.seats:
                seat.person = seat.person or (person if seat.name == name else None)

    def retire(self):
        name = self.rng.choice(self.people).name
        assert self.circle.change(name, retired=self.rng.random() < 0.5).is_success

    def merge(self):
        gone, staying = self.rng.choices(self.people, k=2)
        theirs = [(g, s) for g in self.games for s in g.seats if s.person in (gone, staying)]
        met = max(Counter(game.contest or game for game, _ in theirs).values(), default=0) > 1
        may = gone is not staying and not met
        assert self.circle.change(gone.name, into=staying.name).is_success == may
        if may:
            self.people.remove(gone)
            own, other = ([g for g, seat in theirs if seat.person is p] for p in (gone, staying))
            for _, seat in theirs:
                seat.person = staying
            kept = {each["id"] for each in self.circle.get("/games").json()["results"]}
            for game in (each for each in own + other if not (each.id in kept or each.contest)):
                assert any(is_same(game.seats, game.day, it) for it in own + other if it.id in kept)
                self.games.remove(game)

    def bring(self, seats=None):
        seats, day = seats or self.new_seats([5, 7]), self.rng.choice(DAYS)
        same = [game for game in self.games if is_same(seats, day, game)]
        tags = [f'[Date "{day}"]'] if day else []
        answer = self.circle.bring(card(*tags, **{each.name: each.total for each in seats})).json()
        assert answer["new"] == (not same)
        if same:
            (known,) = (game for game in same if game.id == answer["id"])
            known.day = known.day or day
        else:
            self.games.append(Played(answer["id"], seats, day))

    def bring_again(self):
        if game := self.some(lambda each: not (each.pad or each.contest)):
            names = [each.person.name if each.person else each.name for each in game.seats]
            seats = [
                Seat(n, self.called(n), s.total) for n, s in zip(names, game.seats, strict=True)
            ]
            self.bring(seats if len(set(names)) == 2 else None)

    def play(self):
        seats = self.new_seats([6, 8, 10])
        pad = self.circle.table(*(each.name for each in seats), dice="real")
        fill_pad(pad, *(each.total for each in seats))
        self.games.append(Played(pad.id, seats, pad=pad, link=self.link))

    def rematch(self):
        if game := self.some(lambda each: each.pad and not each.rematched):
            game.rematched = True
            pad = replace(game.pad, id=game.pad.send("/rematch").json()["id"])
            seats = [replace(each, total=self.rng.choice([6, 8])) for each in reversed(game.seats)]
            fill_pad(pad, *(each.total for each in seats))
            if game.link == self.link:
                self.games.append(Played(pad.id, seats, pad=pad, link=self.link))

    def correct(self):
        if game := self.some(lambda each: each.pad):
            game.seats[0].total = 18 if game.seats[0].total == 20 else 20
            game.pad.do("/corrections", seat=0, box="chance", points=game.seats[0].total)

    def take_charge(self):
        if game := self.some(lambda each: each.pad):
            game.pad = replace(game.pad, key=self.circle.make(f"/tables/{game.id}/key")["key"])

    def delete_table(self):
        if game := self.some(lambda each: each.pad):
            assert game.pad.send("", "DELETE").is_success
            self.games.remove(game)

    def take_out(self):
        if game := self.some(lambda each: True):
            is_sealed = self.contests.get(game.contest) == "open"
            assert self.circle.send(f"/games/{game.id}", "DELETE").is_success != is_sealed
            self.games = [each for each in self.games if is_sealed or each is not game]

    def replace_link(self):
        self.circle = replace(self.circle, key=self.circle.make("/key")["key"])
        self.link += 1

    def open_contest(self):
        self.contests[self.circle.make("/contests", game="jahta")["id"]] = "open"

    def enter(self):
        person = self.rng.choice(self.people)
        for contest, state in self.contests.items():
            has = any(g.contest == contest and g.seats[0].person is person for g in self.games)
            answer = self.circle.send(f"/contests/{contest}/entries", name=person.name)
            assert answer.is_success == (state == "open" and not has)
            if answer.is_success:
                seat = Seat(person.name, person, 0)
                self.games.append(Played(answer.json()["id"], [seat], contest=contest))

    def close(self):
        for contest in self.rng.sample([*self.contests], bool(self.contests)):
            assert self.circle.send(f"/contests/{contest}/close").is_success
            self.contests[contest] = "closed"

    def delete_contest(self):
        for contest in self.rng.sample([*self.contests], bool(self.contests)):
            assert self.circle.send(f"/contests/{contest}", "DELETE").is_success
            del self.contests[contest]
            self.games = [each for each in self.games if each.contest != contest]

    def standings(self, games):
        """An entry is ended before its first throw: a game, but no win and no total."""
        rows = []
        for person in self.people:
            own = [(game, seat) for game in games for seat in game.seats if seat.person is person]
            own = [(game, seat) for game, seat in own if self.contests.get(game.contest) != "open"]
            whole = [(seat.total, [s.total for s in g.seats]) for g, seat in own if not g.contest]
            wins = sum((total == max(both)) / both.count(total) for total, both in whole)
            totals = [total for total, _ in whole]
            mean = pytest.approx(sum(totals) / len(totals)) if totals else None
            rows += [(person.name, len(own), wins, mean, max(totals, default=None))] * bool(own)
        return sorted(rows)

    def check(self):
        assert sorted(self.circle.standings(game="jahta")) == self.standings(self.games)
        until = datetime(2020, 1, 20, tzinfo=UTC).timestamp()
        january = [game for game in self.games if game.day == DAYS[1]]
        assert sorted(self.circle.standings(game="jahta", until=until)) == self.standings(january)


STEPS = [
    *[Club.add, Club.rename, Club.merge, Club.bring, Club.bring_again, Club.enter] * 3,
    *[Club.play, Club.rematch] * 2,
    *(Club.retire, Club.correct, Club.take_charge, Club.delete_table, Club.take_out),
    *(Club.replace_link, Club.open_contest, Club.close, Club.delete_contest),
]


def test_a_circle_follows_its_model(client, shared_database):
    rng = Random(shared_database.partition(":")[0] + os.environ.get("KOCKICE_TEST_SEED", ""))
    club = Club(found_circle(client), rng, [Person(name) for name in NAMES[:3]])
    for step in rng.sample(STEPS * 3, 3 * len(STEPS)):
        step(club)
        if rng.random() < 0.5:  # Reading catches up, which must make no difference.
            club.check()
    club.check()
    other = found_circle(client, club.people[0].name)
    other.fates(club.circle.get("/records").content)
    assert sorted(other.standings(game="jahta")) == club.standings(club.games)
