# Measures decisions per CPU second in random 4-player crazy_eights, looped inside OpenSpiel's C++ (deal excluded).
# Run, with open_spiel installed: python peer_speed.py

import json
import random
import statistics
import time

import pyspiel

DEALS = 500
ROLLOUTS_PER_DEAL = 150


def step(state, rng):
    if state.is_chance_node():
        actions, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(actions, weights)[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def deal(game, rng):
    state = game.new_initial_state()
    while state.is_chance_node():
        step(state, rng)
    return state


def count_decisions(state, rng):
    decisions = 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        step(state, rng)
    return decisions


def main():
    rng = random.Random(1)
    game = pyspiel.load_game("crazy_eights", {"players": 4})
    deals = [deal(game, rng) for _ in range(DEALS)]
    mean_decisions = statistics.mean(count_decisions(state.clone(), rng) for state in deals)

    # Python cannot call the evaluator itself, but a search of one simulation calls it exactly once,
    # on the root. That root must be a player's turn, hence the states that are already dealt.
    evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=ROLLOUTS_PER_DEAL, seed=1)
    bot = pyspiel.MCTSBot(
        game, evaluator, uct_c=1, max_simulations=1, max_memory_mb=100, solve=False, seed=1, verbose=False
    )
    start = time.process_time()
    for state in deals:
        bot.mcts_search(state)
    games_per_s = DEALS * ROLLOUTS_PER_DEAL / (time.process_time() - start)

    print(
        json.dumps(
            {
                "decisions_per_s": round(games_per_s * mean_decisions),
                "games_per_s": round(games_per_s),
                "mean_decisions": round(mean_decisions, 1),
            }
        )
    )


if __name__ == "__main__":
    main()
