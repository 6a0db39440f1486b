"""A small learner in the Gymnasium environment, scored by the coach against perfect play."""

from collections import defaultdict

import gymnasium

import kockice

env = gymnasium.make("kockice.gym:Kockice-v0", game="general")
table = env.unwrapped
coach = kockice.Coach(table.game.rules)
usual = defaultdict(float)  # What each open box adds to the rest of a game.
hope = defaultdict(lambda: 10.0)  # What a keep tends to lead to. It starts high, so each is tried.


def guess(action):
    """What the turn will bring, beyond what its box usually does."""
    move = table.moves[action]
    if isinstance(move, kockice.Write):
        return move.points - usual[move.box]
    return hope[move, table.game.throw_number]


def play(seed):
    """One game, learning as it goes. Gives the expected points that its decisions gave away."""
    (_, info), loss, kept, done = env.reset(seed=seed), 0.0, None, False
    while not done:
        action = max(info["action_mask"].nonzero()[0], key=guess)
        move, throw = table.moves[action], table.game.throw_number
        if throw > 1:
            hope[kept] += 0.1 * (guess(action) - hope[kept])
        loss += next(each.loss for each in coach.advise(table.game) if each.move == move)
        _, reward, done, _, info = env.step(action)
        if isinstance(move, kockice.Write):
            surprise = reward - usual[move.box]
            for box in usual.keys() - table.game.sheet.boxes | {move.box}:  # Those that were open.
                usual[box] += 0.01 * surprise
        kept = move, throw
    return loss


for games in (range(10), range(10, 100), range(100, 300)):
    loss = sum(map(play, games)) / len(games)
    print(f"Up to game {games.stop}, it gives away {loss:.1f} of a perfect {coach.par:.1f}.")
