"""Somebody at a score pad who slips and mends."""

NAMES = ["Ana", 'Bo "Jan" \\', "Цвета: 2", "#4", "[Player]", "Ema", "ana", " ", "x" * 41]


class Writer:
    """Does at random what the pad's screen offers."""

    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng
        self.boxes = {place: box for box in rules["boxes"] for place in box["places"]}

    def request(self, state):
        rng, players = self.rng, state["players"]
        seat, luck = rng.randrange(len(players)), rng.random()
        if luck < 0.04 and state["undo"] is not None:
            return "POST", "/undo", {}
        if luck < 0.07:
            return self.reseat(seat, len(players))
        if luck < 0.1 and self.rules["extra"]:
            row = {"column": rng.randrange(self.rules["columns"]), "points": 100 * rng.randrange(3)}
            return "POST", "/extras", {"seat": seat, **row}
        if (luck < 0.25 or state["finished"]) and players[seat]["boxes"]:
            return "POST", "/corrections", self.correction(players, seat)
        if state["finished"]:
            return self.write_again(state) or ("POST", "/undo", {})
        if luck > 0.99 and not players[seat]["resigned"]:
            return self.stop(seat, len(players))
        if luck < 0.8 or players[seat]["resigned"] or not self.open(players[seat]):
            seat = state["turn"]["seat"]
        due = [place for place in self.open(players[seat]) if place not in players[seat]["early"]]
        jamb = [place for place in due if self.rules["extra"] and place.startswith("five-of")]
        place = rng.choice(jamb or due if due and rng.random() < 0.8 else self.open(players[seat]))
        return "POST", "/moves", {"seat": seat, "box": place, **self.score(players[seat], place)}

    def write_again(self, state):
        """After the end: into a box that a mend has emptied."""
        for mend in state["corrections"] + state["erasures"]:
            player, place = state["players"][mend["seat"]], mend["was"]["box"]
            if place in self.open(player) and self.rng.random() < 0.5:
                entry = {"seat": mend["seat"], "box": place, **self.score(player, place)}
                return "POST", "/moves", entry
        return None

    def open(self, player):
        return [place for place in self.boxes if place not in player["boxes"]]

    def values(self, place):
        box = self.boxes[place]
        return box["only"].get(place) or [value["points"] for value in box["values"]]

    def score(self, player, place):
        """Often the box's best, which five alike bring."""
        box, values = self.boxes[place], self.values(place)
        points = self.rng.choice([values[-1], self.rng.choice(values)])
        by_joker = any(value["joker"] and value["points"] == points for value in box["values"])
        earns = by_joker and player["columns"][box["places"].index(place)]["earns_extra"]
        return {
            "points": points,
            "extra": self.rng.choice([0, self.rules["extra"]]) if earns else 0,
        }

    def correction(self, players, seat):
        rng = self.rng
        place, points = rng.choice(list(players[seat]["boxes"].items()))
        entry = {"seat": seat, "box": place}
        receiver = rng.choice(
            [at for at, each in enumerate(players) if not each["resigned"]] or [0]
        )
        places = self.open(players[receiver]) + [place] * 9 * (receiver == seat)
        if rng.random() < 0.3 or not places or players[receiver]["resigned"]:
            return entry | {"points": None}
        swaps = [
            to
            for to, held in players[receiver]["boxes"].items()
            if points in self.values(to)
            and held in self.values(place)
            and (receiver, to) != (seat, place)
        ]
        to = rng.choice(places + swaps * 3)
        is_moved = points in self.values(to) and (receiver, to) != (seat, place)
        score = {} if is_moved else self.score(players[receiver], to)
        return entry | {"to": to, "to_seat": receiver} | score

    def reseat(self, seat, count):
        name = {"name": self.rng.choice(NAMES)}
        return self.rng.choice(
            [
                ("POST", "/players", name) if count < 3 else ("DELETE", f"/players/{seat}", None),
                ("PUT", f"/players/{seat}", name),
                ("PUT", "/players", {"order": self.rng.sample(range(count), count)}),
            ]
        )

    def stop(self, seat, count):
        if self.rules["big_general"]:
            return "POST", "/moves", {"seat": seat, "dice": [3] * 5, "served": True}
        return ("POST", "/resign", {"seat": seat}) if count > 1 else ("POST", "/end", {})

    def next(self, state):
        """A request to the version that the state has: its method, path and body."""
        method, path, body = self.request(state)
        if body is None:
            return method, f"{path}?version={state['version']}", None
        return method, path, body | {"version": state["version"]}
