"""Measures Pressplay beside its yardsticks, in one run. Needs Linux or macOS, and a C compiler.

Run: python tests/benchmarks/run.py PEERS_PYTHON [PART ...]
PEERS_PYTHON is a Python that has the Pressplay of commit 0a87699, and for two of the parts open_spiel and protograf.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent.absolute()
PNP = str(Path(sys.executable).with_name("pnp"))
LARGEST = "linko --players 10 --set deck.values=30 --set deck.copies=32 --set deck.jokers=40 --set setup.hand=60"
RELEASE = "commit 0a87699"
GAMES = ("linko", "cool-runnings")
# Of Linko, for about as long a run with each bot.
RATED_GAMES = {"random": 8000, "casual": 8000, "expert": 1000}
PASSING = (
    "linko --players 2-5",
    "linko --players 2-5 --set setup.hand=11",
    "linko-2022",
    "linko-pro",
    "cool-runnings",
    "cool-runnings-summer",
)

HOUSE_RULES = """extends = "linko"
rule.lucky-seven = { value = 7, do = "reverse" }
rule.big-sets = { size = "4+", do = "others draw 1" }
rule.bounty = { when = "snatch", do = "score 1" }
card.thief = { copies = 3, do = ["take 2 from anyone", "may discard 1"] }
"""


class Run(NamedTuple):
    output: str
    seconds: float
    cpu: float
    megabytes: float


def run(*words, **settings):
    began = time.perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, text=True, env=os.environ | settings, **pipes) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {' '.join(words)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(output, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def pnp(line):
    return run(PNP, *line.split())


def median(make, times=3):
    return middle([make() for _ in range(times)])


def middle(runs):
    return Run(runs[0].output, *(statistics.median(figures) for figures in list(zip(*runs, strict=True))[1:]))


def forget_verdicts():
    for kind in ("verdicts", "studies", "remedies"):
        for file in Path(os.environ["PNP_CACHE_DIR"], kind).glob("*"):
            file.unlink()


def speed(peers):
    run("cc", "-O3", "-march=native", str(HERE / "limit.c"), "-o", "limit")
    limit = statistics.median(json.loads(run("./limit", "4", "400000").output)["decisions_per_s"] for _ in range(3))
    open_spiel = json.loads(run(peers, str(HERE / "peer_speed.py")).output)["decisions_per_s"]
    line = "simulate linko --players 4 --bots random --json --games"
    start = median(lambda: pnp(f"{line} 1"))
    one, two = (median(lambda jobs=jobs: pnp(f"{line} 1000000 --jobs {jobs}")) for jobs in (1, 2))
    ours = json.loads(one.output)["decisions"] / (one.cpu - start.cpu)
    print(
        f"million decisions a CPU second: ours {ours / 1e6:.1f}, OpenSpiel {open_spiel / 1e6:.1f}, C {limit / 1e6:.1f}"
    )
    print(f"  {ours / open_spiel:.1f} times OpenSpiel, {ours / limit:.0%} of the limit, in {two.megabytes:.0f} MB")
    gain = (one.seconds - start.seconds) / (two.seconds - start.seconds)
    print(f"  two cores: {gain:.2f} times one; same results: {one.output == two.output}")


def rates(peers):
    with rate_meter(peers) as before, rate_meter(sys.executable) as now:
        for bot, games in RATED_GAMES.items():
            linko = rate_ratio((now, "linko"), (before, "linko"), bot, games)
            race = rate_ratio((now, "cool-runnings"), (before, "cool-runnings"), bot, games // 4)
            print(f"{bot}, in decisions a second against {RELEASE}: Linko {linko:.2f}, Cool Runnings {race:.2f}")


def house(_):
    Path("house.toml").write_text(HOUSE_RULES, encoding="utf-8")
    with rate_meter(sys.executable) as now:
        for bot, games in RATED_GAMES.items():
            left = rate_ratio((now, "house.toml"), (now, "linko"), bot, games)
            print(f"{bot} with three house rules and a card: {left:.0%} of standard Linko's decisions a second")


def rate_meter(python):
    return subprocess.Popen([python, HERE / "rates.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def rate_ratio(one, other, bot, games):
    """A shared machine changes its pace within seconds, so this is the median of many short pairs of runs."""

    def rate(meter, variant):
        print(variant, bot, games, file=meter.stdin, flush=True)
        return float(meter.stdout.readline())

    _may_compile, *ratios = (rate(*one) / rate(*other) for _ in range(32))
    return statistics.median(ratios)


def checks(peers):
    for variant in PASSING:

        def check(python, variant=variant):
            forget_verdicts()
            return run(python, "-m", "pnp", "check", *variant.split())

        print(f"uncached check of {variant}: {beside_release(peers, check)}", flush=True)


def first(peers):
    for game in GAMES:

        def export(python, game=game):
            with tempfile.TemporaryDirectory() as empty:
                return run(python, "-m", "pnp", "export", game, "-o", f"{empty}/kit", PNP_CACHE_DIR=f"{empty}/cache")

        print(f"first export of {game}: {beside_release(peers, export, times=1)}", flush=True)


def beside_release(peers, make, times=3):
    """The two take turns. Memory is the peak of the largest process."""
    turns = [(make(sys.executable), make(peers)) for _ in range(times)]
    now, before = map(middle, zip(*turns, strict=True))
    return (
        f"{now.seconds:.1f} s and {now.megabytes:.0f} MB, which is {now.seconds / before.seconds:.2f} times the "
        f"{before.seconds:.1f} s of {RELEASE} ({now.cpu / before.cpu:.2f} times its CPU; {before.megabytes:.0f} MB)"
    )


def printing(peers):
    peer = median(lambda: run(peers, str(HERE / "peer_deck.py"), "peer.pdf"))
    pnp("check linko")
    ours = median(lambda: pnp("cards linko -o cards.pdf"))
    size = Path("cards.pdf").stat().st_size / 1000
    print(
        f"110 cards: {ours.cpu:.2f} s of CPU, {ours.cpu / peer.cpu:.1%} of protograf's {peer.cpu:.2f} s; {size:.0f} KB"
    )
    line = "cards linko --no-check -o cards.pdf --set deck.values=10 --set deck.jokers=0 --players 2 --set deck.copies="
    few, many = (median(lambda copies=copies: pnp(f"{line}{copies}")) for copies in (10, 100))
    print(f"  1,000 cards take {many.cpu / few.cpu:.1f} times as long as 100")
    books = []
    for game in ("linko", "cool-runnings"):
        pnp(f"check {game}")
        for language in json.loads(pnp("list --languages --json").output):
            seconds = pnp(f"rules {game} --lang {language['code']} -o rules.pdf").seconds
            books.append((seconds, Path("rules.pdf").stat().st_size / 1000))
    print(f"of {len(books)} rulebooks: slowest {max(books)[0]:.2f} s, largest {max(size for _, size in books):.0f} KB")
    print(f"pnp --help: {median(lambda: pnp('--help'), 11).seconds:.3f} s")


def scale(_):
    pairs = {
        "check of 4,000 and 40,000 games": "check linko --set setup.row=5 --games {}000",
        "record of 4,000 and 40,000 games": "simulate linko --players 4 --record games.jsonl --games {}000",
    }
    for name, line in pairs.items():
        forget_verdicts()
        usual, tenfold = (pnp(line.format(thousands)) for thousands in (4, 40))
        memory = f"{usual.megabytes:.0f} and {tenfold.megabytes:.0f} MB"
        print(f"{name}: {usual.seconds:.1f} and {tenfold.seconds:.1f} s, {memory}")
    for line in (f"check {LARGEST}", f"export {LARGEST} --no-check -o kit"):
        largest = pnp(line)
        print(f"{line.split()[0]} of 1,000 cards for ten players: {largest.seconds:.1f} s, {largest.megabytes:.0f} MB")


def design(_):
    for goals in (
        "linko --players 3 --max-cards 45",
        "linko --players 8",
        "linko --players 2 --fair",
        "cool-runnings --minutes 10",
    ):
        forget_verdicts()
        print(f"design {goals}: {pnp(f'design {goals} -o found.toml').seconds:.0f} s")


def bots(_):
    tables = [
        ("linko", "expert,casual", 40000),
        ("linko", "expert,casual,casual,casual", 40000),
        ("linko --set snatch.value=lower", "expert,casual,casual,casual", 40000),
        ("linko --set score.face_value=true", "expert,casual,casual,casual", 40000),
        ("linko", "planner,expert,expert,expert", 1000),
    ]
    for variant, seats, games in tables:
        share = json.loads(pnp(f"simulate {variant} --bots {seats} --rotate --games {games} --json").output)[
            "wins_by_bot"
        ][0]
        print(f"{variant}, {seats}: {share:.1%} ± {1.96 * (share * (1 - share) / games) ** 0.5:.1%} of {games:,} games")


def studio(_):
    forget_verdicts()
    subprocess.run([sys.executable, "-m", "tests.benchmarks.studio"], cwd=HERE.parent.parent, check=True)


PARTS = {part.__name__: part for part in (speed, rates, house, checks, first, printing, scale, design, bots, studio)}


def main():
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(f"{__doc__}The parts are {', '.join(PARTS)}.")
    peers = str(Path(sys.argv[1]).absolute())
    # As an install does, and as the yardsticks have it.
    for package in ("pnp", "engine"):
        compileall.compile_dir(HERE.parent.parent / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["PNP_CACHE_DIR"] = str(Path(folder, "cache"))
        parts = sys.argv[2:] or list(PARTS)
        # Compiling is timed by `first` alone.
        for game in GAMES if parts != ["first"] else ():
            pnp(f"simulate {game} --games 1")
            if {"rates", "checks"} & set(parts):
                run(peers, "-m", "pnp", "simulate", game, "--games", "1")
            if {"scale", "design", "bots"} & set(parts):
                pnp(f"simulate {game} --games 1 --bots planner")
        for name in parts:
            PARTS[name](peers)


if __name__ == "__main__":
    main()
