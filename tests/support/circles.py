"""A circle through the HTTP API, and short games whose totals a test chooses."""

from dataclasses import dataclass

from support.tables import Player

from kockice import load_rules

_BOXES = [box for box in load_rules("jahta").places if box != "chance"]


@dataclass(frozen=True)
class Insider(Player):
    """Somebody with a circle's link."""

    @property
    def path(self):
        return f"/api/circles/{self.id}"

    def make(self, path, **body):
        answer = self.send(path, **body)
        assert answer.status_code == 201, answer.text
        return answer.json()

    def table(self, *names, game="jahta", **asked):
        seats = [{"name": name} if isinstance(name, str) else name for name in names]
        return Player(self.client, **self.make("/tables", game=game, seats=seats, **asked))

    def bring(self, file, path="/records", **query):
        body = file.encode() if isinstance(file, str) else file
        headers = self._authorized
        return self.client.post(self.path + path, content=body, params=query, headers=headers)

    def fates(self, file, **query):
        """How many of its games were new, known and moved."""
        answer = self.bring(file, **query)
        assert answer.status_code == 201, answer.text
        return tuple(answer.json()[fate] for fate in ("new", "known", "moved"))

    def change(self, name, **how):
        return self.send("/members", "PATCH", name=name, **how)

    def standings(self, **query):
        """Each as its name, games, wins, mean and best."""
        rows = self.get("/standings", **query).json()["standings"]
        return [
            tuple(row[key] for key in ("name", "games", "wins", "mean", "best")) for row in rows
        ]


def found_circle(client, *members, name="Porodica", **asked):
    body = {"name": name, "members": members or ["Ana", "Bojan", "Cveta"], **asked}
    answer = client.post("/api/circles", json=body)
    assert answer.status_code == 201, answer.text
    return Insider(client, **answer.json())


def card(*tags, **totals):
    """A finished game of Jahta from paper. Each player's whole total, 5 to 30, is in Chance."""
    lines = ['[Game "jahta"]', *tags, *(f'[Player "{name}"]' for name in totals), ""]
    lines += [f"{name}: {box} 0" for box in _BOXES for name in totals]
    return "\n".join(lines + [f"{name}: chance {total}" for name, total in totals.items()])


def fill_pad(pad, *totals):
    """As in `card`, at a table with real dice."""
    version = pad.state["version"]
    writes = [(box, 0) for box in _BOXES for _ in totals] + [("chance", each) for each in totals]
    for at, (box, points) in enumerate(writes):
        pad.do(version=version + at, box=box, points=points)
    return pad
