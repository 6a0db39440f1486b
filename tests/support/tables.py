"""Playing at a table through the HTTP API, with a client of a real server or of the app."""

import time
from dataclasses import dataclass, replace

from fastapi.testclient import TestClient

from kockice.web.app import make_app
from kockice.web.hosting.settings import Settings

ANA, BOJAN, OPEN = {"name": "Ana"}, {"name": "Bojan"}, {"open": True}


def app_client(database, **settings):
    """Enter it to start the app."""
    app = make_app(Settings(database, **{"pace": 0, "rate_factor": 1000} | settings))
    return TestClient(app, base_url="http://localhost")


@dataclass(frozen=True)
class Player:
    """Somebody with a key at a table."""

    client: object
    id: str
    key: str

    @property
    def path(self):
        return f"/api/tables/{self.id}"

    @property
    def state(self):
        return self.get().json()

    def get(self, path="", **query):
        return self.client.get(self.path + path, params=query, headers=self._authorized)

    def send(self, path, method="POST", **body):
        return self.client.request(method, self.path + path, json=body, headers=self._authorized)

    def attempt(self, path="/moves", **body):
        """On the present version, unless the body names one."""
        return self.send(path, **{"version": self.state["version"]} | body)

    def do(self, path="/moves", **body):
        answer = self.attempt(path, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def invite(self, name, **body):
        answer = self.client.post(f"{self.path}/seats", json={"name": name, **body})
        assert answer.status_code == 201, answer.text
        return replace(self, key=answer.json()["key"])

    def take_turn(self, **first_throw):
        """Two throws, and the first box that takes the dice."""
        state = self.do(keep=[], **first_throw)
        if not state["finished"]:
            state = self.do(version=state["version"], keep=state["turn"]["dice"][:2])
            state = self.do(version=state["version"], box=state["options"][0]["box"])
        return state

    def finish(self):
        while not (state := self.take_turn())["finished"]:
            pass
        return state

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not condition(state := self.state):
            assert time.monotonic() < deadline, state
            time.sleep(0.02)
        return state

    def watch(self, query=""):
        return self.client.websocket_connect(f"ws://localhost{self.path}/live{query}")

    @property
    def _authorized(self):
        return {"Authorization": f"Bearer {self.key}"}


def sit_down(client, *seats, game="jahta", **asked):
    answer = client.post("/api/tables", json={"game": game, "seats": seats or [ANA], **asked})
    assert answer.status_code == 201, answer.text
    return Player(client, **answer.json())


def refusal(answer):
    return answer.status_code, answer.json()["code"]
