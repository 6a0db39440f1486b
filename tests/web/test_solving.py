import asyncio
from threading import Event, current_thread, main_thread

import pytest
from support.tables import sit_down

from kockice import Game, RulesError, load_rules
from kockice.api import coach as routes
from kockice.coach.limits import LARGEST_TABLE, check_size
from kockice.rules.loading import restore_rules
from kockice.solver.column import points
from kockice.solver.duel import endgame
from kockice.solver.evaluators import evaluator_of
from kockice.solver.evaluators.by_column import ByColumn
from kockice.solver.memory import Memory
from kockice.tables.errors import UnavailableError
from kockice.web.coaching import once_solved, think
from kockice.web.queues import ENDGAMES, REVIEWS, SOLVES, TABLES, Queue, Urgency, Visitor

ANA = Visitor("ana")


def while_blocked(queue, scenario):
    """Runs the scenario while the queue's only thread is busy, then lets the thread go."""

    async def run():
        gate = Event()
        blocker = asyncio.create_task(queue.run(ANA, gate.wait))
        await asyncio.sleep(0.05)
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
    queue, threads = Queue("test", threads=1, share=2), []

    def work():
        threads.append(current_thread())
        return len(threads)

    answers = while_blocked(
        queue, lambda: asking(*(queue.run(ANA, work, "same") for _ in range(50)))
    )
    assert answers == [1] * 50
    assert threads != [main_thread()]


def test_a_full_queue_refuses_at_once_and_takes_work_again_later():
    queue = Queue("test", threads=1, share=2)

    async def overfill():
        waiting = await asking(queue.run(ANA, lambda: "fits"))
        with pytest.raises(UnavailableError, match="too much to do"):
            await queue.run(ANA, lambda: "too many")
        return waiting

    assert while_blocked(queue, overfill) == ["fits"]
    assert asyncio.run(queue.run(ANA, lambda: "later")) == "later"


def test_a_visitor_who_has_filled_their_share_leaves_room_for_others():
    queue = Queue("test", threads=1, share=1)

    async def ask():
        with pytest.raises(UnavailableError):
            await queue.run(ANA, int)
        return await asking(queue.run(Visitor("bojan"), lambda: "fits"))

    assert while_blocked(queue, ask) == ["fits"]


def test_the_urgent_go_first_and_then_addresses_and_their_tables_take_turns():
    queue, done = Queue("test", threads=1, share=9), []
    visitors = [
        Visitor("c", "unwatched", Urgency.UNWATCHED),
        Visitor("c", "watched", Urgency.WATCHED),
        *[Visitor("a", "first")] * 3,
        Visitor("a", "second"),
        *[Visitor("b", "other")] * 2,
    ]

    def job(visitor):
        return queue.run(visitor, lambda: done.append(visitor.table))

    while_blocked(queue, lambda: asking(*map(job, visitors)))
    assert done == ["first", "other", "second", "other", "first", "first", "watched", "unwatched"]


def test_an_endgame_is_solved_outside_the_queue_of_hints(monkeypatch):
    game, threads, solve = (
        Game.start(load_rules("jahta"), ["Ana", "Bojan"]),
        [],
        endgame.solve_endgame,
    )
    for box in list(game.rules.places)[:-3]:
        game = game.throw("12346").write(box).throw("12346").write(box)
    monkeypatch.setattr(endgame, "_in_memory", Memory(64))
    monkeypatch.setattr(
        endgame, "solve_endgame", lambda plan: threads.append(current_thread().name) or solve(plan)
    )
    assert asyncio.run(think("id", game.throw("66666"), "champion", "here")).box == "sixes"
    assert threads == ["endgames"]


def test_a_review_is_worked_out_once(client, monkeypatch):
    ana, reviewed, review = sit_down(client), [], routes.review
    monkeypatch.setattr(
        routes, "review", lambda game, progress, to_win: reviewed.append(game) or review(game)
    )
    ana.take_turn()
    assert ana.get("/review").text == ana.get("/review").text
    ana.take_turn()
    assert (len(ana.get("/review").json()["turns"]), len(reviewed)) == (2, 2)


def test_a_job_is_dropped_only_when_its_last_asker_has_left():
    queue, done = Queue("test", threads=1, share=9), []

    def job(name):
        return queue.run(ANA, lambda: done.append(name), key=name)

    async def leave():
        *leaving, staying = await asking(job("unwanted"), job("shared"), job("shared"))
        for task in leaving:
            task.cancel()
        await asyncio.wait(leaving)
        return [staying]

    while_blocked(queue, leave)
    assert done == ["shared"]


@pytest.mark.parametrize("busy", [SOLVES, REVIEWS, ENDGAMES], ids=["solve", "review", "endgame"])
def test_an_opponent_moves_while_other_work_is_stuck(busy):
    game = Game.start(load_rules("jahta"), ["Ana"]).throw("66666")
    asyncio.run(think("id", game, "perfect", "here"))

    async def move():
        waiting = await asking(think("id", game, "perfect", "here"))
        await asyncio.wait(waiting)
        return waiting

    assert [move.box for move in while_blocked(busy, move)] == ["five-of-a-kind"]


def test_a_rule_set_is_solved_once_however_many_ask(monkeypatch):
    rules, solved, solve = load_rules("jahta", {"small-straight": 17}), [], ByColumn.prepare
    monkeypatch.setattr(
        ByColumn, "prepare", lambda *asked, **how: solved.append(solve(*asked, **how))
    )

    async def crowd():
        asked = (once_solved(REVIEWS, Visitor(str(each)), rules, int) for each in range(100))
        return await asyncio.gather(*asked)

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
    asyncio.run(once_solved(TABLES, ANA, rules, lambda: points.richer_table(rules)))
    assert threads == ["solves"]


def test_rules_too_large_for_a_server_are_refused_unsolved():
    boxes = "\n".join(f"boxes.more-{n} = {{ figure = 'pair', points = {n + 1} }}" for n in range(5))
    rules = restore_rules("large", f"base = 'jatzi'\n{boxes}", {})
    with pytest.raises(RulesError, match=r"too large for this server.*limit is 32 MB"):
        asyncio.run(once_solved(REVIEWS, ANA, rules, int))


def test_no_house_rule_makes_a_shipped_game_too_large_for_a_server():
    rules = load_rules("maxi-yatzy", {"saved-throws": "off"})
    check_size(rules)
    assert evaluator_of(rules).size > LARGEST_TABLE
