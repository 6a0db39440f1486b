"""`kill -9` under load. KOCKICE_TEST_KILLS=100 is the full trial."""

import os
import random
import time

from support.crowd import Crowd, stored_tables, wait_until
from support.server import Server

KILLS = int(os.environ.get("KOCKICE_TEST_KILLS", "3"))


def test_a_killed_server_has_every_answered_move_once_and_whole(database, tmp_path):
    moments = random.Random(1)
    with Server(tmp_path, db=database) as server:
        with Crowd().playing(server) as crowd:
            for _ in range(KILLS):
                crowd.wait_for_moves(moments.randint(5, 150))
                time.sleep(moments.uniform(0, 0.02))
                server.kill()
                server.start()
            crowd.wait_for_moves(50)
        wait_until(lambda: not any(each[-1].opponent for each in stored_tables(database).values()))
    crowd.check(database)
    assert "Traceback" not in server.log
    cut_off = sum(map(len, crowd.sent.values())) - len(crowd.answered)
    print(f"{KILLS} kills: {len(crowd.answered)} moves answered, {cut_off} cut off")
