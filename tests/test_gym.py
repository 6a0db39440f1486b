import re
import runpy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.games import ALL_KINDS, EXAMPLES

from kockice import MoveError, read_record
from kockice.rules.loading import SHIPPED

GAMES = [
    *({"game": game} for game in (*SHIPPED, *sorted(EXAMPLES.glob("*.toml")))),
    {"game": "jamb", "house_rules": {"columns": ALL_KINDS}},
]


def make(**options):
    return gymnasium.make("kockice.gym:Kockice-v0", **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", GAMES, ids=lambda options: str(options["game"])[-12:])
def test_it_passes_the_checker_and_the_mask_is_the_legal_moves(options):
    env = make(**options, render_mode="ansi")
    check_env(env.unwrapped)
    env.action_space.seed(1)
    (seen, info), rewards, done = env.reset(seed=1), 0, False
    while not done:
        allowed = {env.unwrapped.moves[action] for action in info["action_mask"].nonzero()[0]}
        assert allowed == set(env.unwrapped.game.legal_moves())
        seen, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        rewards += reward
        assert seen in env.observation_space
    assert read_record(env.render()).totals == {"Learner": rewards}


def test_a_vector_environment_always_has_an_action_to_draw():
    envs = gymnasium.make_vec("kockice.gym:Kockice-v0", 2, game="general")
    (_, info), random, ended = envs.reset(seed=0), np.random.default_rng(0), 0
    while ended < 4:
        masks = info["action_mask"]
        assert np.array_equal(envs.call("action_masks"), masks)
        actions = [random.choice(len(mask), p=mask / mask.sum()) for mask in masks]
        _, _, done, _, info = envs.step(actions)
        ended += done.sum()


def test_an_action_outside_the_mask_changes_nothing():
    env = make(game="jatzi")
    env.reset(seed=0)
    env.step(0)
    before = env.unwrapped.game
    _, reward, done, _, info = env.step(0)
    assert (env.unwrapped.game, reward, done, info["illegal"]) == (before, 0, False, True)
    with pytest.raises(MoveError):
        env.step(-1)


def test_a_big_general_is_thrown_again():
    env = make(game="general")
    seeds = range(3000)
    seed = next(
        n for n in seeds if len({*gymnasium.utils.seeding.np_random(n)[0].integers(1, 7, 5)}) == 1
    )
    assert env.reset(seed=seed)[0]["dice"].max() < 5


def test_the_example_learner_improves(capsys):
    runpy.run_path(str(EXAMPLES / "learner.py"))
    losses = [float(loss) for loss in re.findall(r"away +([\d.]+)", capsys.readouterr().out)]
    assert 0 < losses[-1] < 0.8 * losses[0]
