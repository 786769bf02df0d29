"""For each line "VARIANT BOT GAMES", prints the decisions a CPU second. Works with every release of Pressplay."""

import sys
import time

import pnp

for line in sys.stdin:
    name, bot, games = line.split()
    variant, began = pnp.load_variant(name), time.process_time()
    played = pnp.simulate(variant, players=4, bots=bot, games=int(games), jobs=1)
    print(played["decisions"] / (time.process_time() - began), flush=True)
