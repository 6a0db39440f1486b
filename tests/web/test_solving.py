import asyncio
from threading import Event, current_thread, main_thread

import pytest

from kockice import Game, RulesError, load_rules
from kockice.rules.loading import restore_rules
from kockice.solver import points
from kockice.tables.errors import UnavailableError
from kockice.web import queues
from kockice.web.queues import REVIEWS, SOLVES, TABLES, Queue, once_solved, think


def while_blocked(queue, scenario):
    """Runs the scenario while the queue's only thread is busy, then lets the thread go."""

    async def run():
        gate = Event()
        blocker = asyncio.create_task(queue.run(gate.wait))
        await asyncio.sleep(0)
        try:
            waiting = await asyncio.wait_for(scenario(), timeout=60)
        finally:
            gate.set()
        await blocker
        return await asyncio.gather(*waiting)

    return asyncio.run(run())


async def asking(*questions):
    tasks = [asyncio.create_task(question) for question in questions]
    await asyncio.sleep(0)
    return tasks


def test_those_who_ask_the_same_share_one_job_off_the_event_loop():
    queue, threads = Queue("test", threads=1, longest=2), []

    def work():
        threads.append(current_thread())
        return len(threads)

    answers = while_blocked(queue, lambda: asking(*(queue.run(work, "same") for _ in range(50))))
    assert answers == [1] * 50
    assert threads != [main_thread()]


def test_a_full_queue_refuses_at_once_and_takes_work_again_later():
    queue = Queue("test", threads=1, longest=2)

    async def overfill():
        waiting = await asking(queue.run(lambda: "fits"))
        with pytest.raises(UnavailableError, match="too much to do"):
            await queue.run(lambda: "too many")
        return waiting

    assert while_blocked(queue, overfill) == ["fits"]
    assert asyncio.run(queue.run(lambda: "later")) == "later"


def test_a_job_is_dropped_only_when_its_last_asker_has_left():
    queue, done = Queue("test", threads=1, longest=9), []

    def job(name):
        return queue.run(lambda: done.append(name), key=name)

    async def leave():
        *leaving, staying = await asking(job("unwanted"), job("shared"), job("shared"))
        for task in leaving:
            task.cancel()
        await asyncio.wait(leaving)
        return [staying]

    while_blocked(queue, leave)
    assert done == ["shared"]


@pytest.mark.parametrize("busy", [SOLVES, REVIEWS], ids=["solve", "review"])
def test_an_opponent_moves_while_other_work_is_stuck(busy):
    game = Game.start(load_rules("jahta"), ["Ana"]).throw("66666")
    asyncio.run(think(game, "perfect"))

    async def move():
        waiting = await asking(think(game, "perfect"))
        await asyncio.wait(waiting)
        return waiting

    assert [move.box for move in while_blocked(busy, move)] == ["five-of-a-kind"]


def test_a_rule_set_is_solved_once_however_many_ask(monkeypatch):
    rules, solved, solve = load_rules("jahta", {"small-straight": 17}), [], queues.points_table
    monkeypatch.setattr(queues, "points_table", lambda rules: solved.append(solve(rules)))

    async def crowd():
        return await asyncio.gather(*(once_solved(REVIEWS, rules, int) for _ in range(100)))

    assert asyncio.run(crowd()) == [0] * 100
    assert len(solved) == 1


def test_the_second_table_of_a_bonus_is_solved_before_the_work_too(monkeypatch):
    definition = "base = 'jahta'\nbonus = { at = 20, points = 7 }"
    rules, threads, solve = restore_rules("ours", definition, {}), [], points._solve
    points.points_table(rules)

    def noted(*arguments):
        threads.append(current_thread().name)
        return solve(*arguments)

    monkeypatch.setattr(points, "_solve", noted)
    asyncio.run(once_solved(TABLES, rules, lambda: points.richer_table(rules)))
    assert threads == ["solves_0"]


def test_rules_too_large_for_a_server_are_refused_unsolved():
    boxes = "\n".join(f"boxes.more-{n} = {{ figure = 'pair', points = {n + 1} }}" for n in range(5))
    rules = restore_rules("large", f"base = 'jatzi'\n{boxes}", {})
    with pytest.raises(RulesError, match=r"too large for this server.*limit is 32 MB"):
        asyncio.run(once_solved(REVIEWS, rules, int))
