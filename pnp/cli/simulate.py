from pathlib import Path

import click

from pnp._commands import Command
from pnp._paths import from_home
from pnp.cli import options
from pnp.cli.console import print_json, progress_bar, say, show
from pnp_engine.core.words import counted, percent


@click.command("simulate")
@options.variant_argument
@options.set_option
@click.option("--players", type=int, metavar="N", help="By default as many as bots, else the variant's fewest.")
@options.bots_option("casual", "seat")
@click.option("--games", type=int, default=1000, show_default=True, metavar="N", help="How many games to play.")
@click.option("--seed", type=int, default=1, show_default=True, metavar="S", help="Picks the deals.")
@click.option("--jobs", type=int, metavar="J", help="How many cores to use; by default all. Results stay the same.")
@click.option("--rotate", is_flag=True, help="Move the bots round the seats.")
@options.record_option("Write every game here.")
@options.json_option
def command(
    source: str,
    assignments: tuple[str, ...],
    players: int | None,
    bots: str,
    games: int,
    seed: int,
    jobs: int | None,
    rotate: bool,
    record: Path | None,
    as_json: bool,
) -> None:
    """Let bots play, and show the raw figures.

    \b
    Example: pnp simulate linko --bots expert,casual --games 10000 --rotate
    """
    variant = options.load(source, assignments, players)
    from pnp.jobs.simulating import simulate
    from pnp.report.metrics import endings

    with progress_bar("Playing") as progress:
        result = simulate(
            variant,
            players=players,
            bots=bots,
            games=games,
            seed=seed,
            jobs=jobs,
            rotate=rotate,
            record=record,
            progress=progress,
        )
    if record:
        replay = Command("replay", from_home(record), "--game", 1)
        say(f"Wrote {record}. To see a game, run: {replay}")
    if as_json:
        print_json(result)
        return
    game, turns = variant.game, result["turns"]
    words, sides = endings(game, result["ends"]), game.sides(variant.rules, result["players"])
    rows = {
        "Turns": f"{turns['mean']:.1f} a game (sd {turns['sd']:.1f})",
        game.clashes.title(): f"{result[game.clashes]['mean']:.1f} a game",
        "Wins by seat" if sides == result["players"] else "Wins by team": ", ".join(
            f"{side}: {percent(share)}" for side, share in enumerate(result["wins_by_seat"][:sides], 1)
        ),
        "Wins by bot": ", ".join(map("{}: {}".format, result["bots"], map(percent, result["wins_by_bot"]))),
        "Ends": ", ".join(f"{words[end]}: {percent(share)}" for end, share in result["ends"].items() if share),
    }
    played = counted(games, "game")
    if "match_games" in result:
        rows = {"Games": f"{result['match_games']['mean']:.1f} a match", **rows}
        played = f"{games:,} match{'es' * (games != 1)}"
    show(f"{variant.name}: {played} for {result['players']} players, seed {seed}")
    show(*(f"  {name:<14}{text}" for name, text in rows.items()))
