"""A small learner in the Gymnasium environment, scored by the coach against perfect play."""

import random
from collections import Counter, defaultdict

import gymnasium

import kockice

env = gymnasium.make("kockice.gym:Kockice-v0", game="general")
table = env.unwrapped
coach = kockice.Coach(table.game.rules)
worth, tried = defaultdict(float), Counter()  # A keep's or a box's mean reward, and its tries.


def guess(move):
    """A write is worth what it brings beyond its box's usual. A keep is worth what it led to."""
    if isinstance(move, kockice.Write):
        return move.points - worth[move.box]
    return worth[move, table.game.throw_number]


def learn(key, reward):
    tried[key] += 1
    worth[key] += (reward - worth[key]) / min(tried[key], 50)


def play(seed, curiosity):
    """One game, learning as it goes. Gives the points that its decisions gave away."""
    _, info = env.reset(seed=seed)
    loss, keeps, done = 0.0, [], False
    while not done:
        legal = info["action_mask"].nonzero()[0]
        best = max(legal, key=lambda action: guess(table.moves[action]))
        action = random.choice(legal) if random.random() < curiosity else best
        move, throw = table.moves[action], table.game.throw_number
        loss += next(each.loss for each in coach.advise(table.game) if each.move == move)
        _, reward, done, _, info = env.step(action)
        if isinstance(move, kockice.Keep):
            keeps.append((move, throw))
            continue
        while keeps:
            learn(keeps.pop(), reward - worth[move.box])
        learn(move.box, reward)
    return loss


random.seed(1)
for games in range(0, 600, 100):
    loss = sum(play(seed, curiosity=0.02) for seed in range(games, games + 100)) / 100
    print(f"After {games:3} games it gives away {loss:5.1f} of a perfect {coach.par:.1f}.")
