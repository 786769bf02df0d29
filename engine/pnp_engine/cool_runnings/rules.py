"""The options of Cool Runnings, and what can be told from them without playing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from pnp_engine.game import Game
from pnp_engine.options import Kind, Option, Rules, Value, spell

ATTACKS = ("rub", "squeeze", "breathe", "shower", "guess", "salt", "bath")
MAX_PLAYERS = 6
MAX_HAND = 12
MAX_MOVE = 9
MAX_CARDS_AN_ATTACK = 40
MAX_TILES = 12
MAX_TILE_SPACES = 8
MAX_MINUTES = 240

# PLAIN, LAVA, ICE, or the number on a number space.
Space: TypeAlias = int | str
PLAIN, LAVA, ICE = 0, "lava", "ice"


class Card(NamedTuple):
    attack: str
    move: int

    def __str__(self) -> str:
        """As records and people write it: salt+3."""
        return f"{self.attack}{self.move:+}"


# The gentle attacks carry the long moves, so that a hand nearly always has one card to run with and one to hurt with.
_MOVES = {
    "rub": (-1, 2, 3, 3, 3, 4, 4, 4, 5, 5),
    "squeeze": (-3, -2, 1, 1, 2, 2, 3, 3, 4),
    "breathe": (2, 3, 3, 4, 4, 4, 5, 5, 5, 6),
    "shower": (-3, -2, -1, 1, 1, 2, 2, 3),
    "guess": (-2, -1, 2, 2, 3, 3, 4, 4),
    "salt": (-2, -1, 1, 1, 1, 2, 2, 3),
    "bath": (-2, -1, 1, 1, 1, 2, 2),
}
# Every number leads to a plain space or to ice on its own tile, so no order of tiles makes a trap. With fewer ice
# spaces, a player who only attacks wins more than a fair share.
_LAYOUTS = (
    ". +2 . ice . lava . .",
    ". ice . . . -2 ice .",
    ". lava . +1 ice . . .",
    ". -1 ice . . ice . .",
    ". +3 . lava ice . . -2",
)

OPTIONS = (
    *(
        Option(
            f"deck.{attack}",
            Kind.NUMBERS,
            _MOVES[attack],
            f"The move on each {attack} card, one entry a card. A minus moves back.",
            low=-MAX_MOVE,
            high=MAX_MOVE,
            longest=MAX_CARDS_AN_ATTACK,
        )
        for attack in ATTACKS
    ),
    Option("setup.hand", Kind.NUMBER, 4, "Cards in a full hand.", low=1, high=MAX_HAND),
    Option("track.tiles", Kind.NUMBER, 5, "Tiles in play, picked and joined at random.", low=1, high=MAX_TILES),
    Option(
        "track.layouts",
        Kind.TEXTS,
        _LAYOUTS,
        f"One text a tile, with up to {MAX_TILE_SPACES} spaces: a dot, a number such as +2 or -1, lava or ice.",
        longest=MAX_TILES,
    ),
    Option("turn.counters", Kind.FLAG, True, "An attack may be countered with a card that shows the same attack."),
    Option("turn.move_others", Kind.FLAG, True, "With false, you may move only your own piece."),
    Option("spaces.numbers", Kind.FLAG, True, "With false, number spaces are plain."),
    Option("spaces.lava", Kind.FLAG, True, "With false, lava spaces are plain."),
    Option(
        "spaces.ice",
        Kind.WORD,
        "shield",
        "Ice shields a piece. With uncounterable, its owner's attacks also cannot be countered. With off, it is plain.",
        choices=("shield", "uncounterable", "off"),
    ),
    Option(
        "ice.minutes",
        Kind.NUMBER,
        90,
        "Minutes that an untouched cube lasts in your room. The default is an assumption: time one.",
        low=1,
        high=MAX_MINUTES,
    ),
    Option(
        "ice.attacks",
        Kind.NUMBERS,
        (4, 9, 3, 12, 4, 18, 22),
        f"Per cent of a fresh cube that an attack is assumed to melt: {', '.join(ATTACKS)}. A guess counts each try.",
        high=100,
        longest=len(ATTACKS),
    ),
    Option("ice.dry", Kind.FLAG, False, "Play with printed ice tokens in place of cubes, by the options under dry."),
    Option("dry.tokens", Kind.NUMBER, 40, "Ice tokens that each player starts the dry game with.", low=1, high=60),
    Option(
        "dry.costs",
        Kind.NUMBERS,
        (1, 2, 1, 3, 2, 6, 7),
        f"Tokens that an attack takes in the dry game: {', '.join(ATTACKS)}.",
        high=9,
        longest=len(ATTACKS),
    ),
    Option("dry.loss", Kind.NUMBER, 1, "Tokens that you lose at the end of each of your turns, when dry.", high=9),
)


def cards(rules: Rules) -> dict[Card, int]:
    """How many of each card the pack holds, by attack and then by rising move."""
    return dict(Counter(Card(attack, move) for attack in ATTACKS for move in sorted(rules.numbers(f"deck.{attack}"))))


def pack_size(rules: Rules) -> int:
    return sum(cards(rules).values())


def dry_costs(rules: Rules) -> dict[str, int]:
    """The tokens that each attack takes in the dry game."""
    return dict(zip(ATTACKS, rules.numbers("dry.costs"), strict=True))


def tiles(rules: Rules) -> tuple[tuple[Space, ...], ...]:
    """Every tile's spaces in running order, as played and printed: a kind that is switched off is PLAIN."""
    return tuple(
        tuple(_as_played(rules, _space(word)) for word in _words(layout)) for layout in rules.texts("track.layouts")
    )


def _words(layout: str) -> list[str]:
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", layout).lower())
    return re.findall(r"[.·_]|[^\s,;|.·_]+", text)


def _space(word: str) -> Space | None:
    if word in (LAVA, ICE):
        return word
    if word in (".", "·", "_", "plain"):
        return PLAIN
    return int(word) if re.fullmatch("[-+]?[0-9]", word) else None


def _as_played(rules: Rules, space: Space | None) -> Space:
    if space == ICE:
        return PLAIN if rules["spaces.ice"] == "off" else ICE
    return space if space and rules["spaces.lava" if space == LAVA else "spaces.numbers"] else PLAIN


def _layout_problem(layout: str) -> str | None:
    words = _words(layout)
    for word in words:
        if _space(word) is None:
            return (
                f"has a space {spell(word[:20])}. A space is a dot, a number from -{MAX_MOVE} to +{MAX_MOVE}, lava or "
                'ice. For example: ". +2 . ice . lava"'
            )
    if not 1 <= len(words) <= MAX_TILE_SPACES:
        return f'has {len(words)} spaces. Give it 1 to {MAX_TILE_SPACES}, such as ". +2 . ice . lava".'
    return None


def _conflict(rules: Rules) -> tuple[str, str] | None:
    for key in (f"deck.{attack}" for attack in ATTACKS):
        if 0 in rules.numbers(key):
            return key, f"{key} lists a move of 0. Give each card a move forward, such as 2, or back, such as -1."
    layouts, in_play = rules.texts("track.layouts"), rules.number("track.tiles")
    for number, layout in enumerate(layouts, 1):
        if problem := _layout_problem(layout):
            return "track.layouts", f"Tile {number} of track.layouts {problem}"
    if in_play > len(layouts):
        return "track.tiles", (
            f"track.tiles is {in_play}, but track.layouts lists {len(layouts)}. Lower track.tiles or add layouts."
        )
    for key in ("ice.attacks", "dry.costs"):
        if (listed := len(rules.numbers(key))) != len(ATTACKS):
            return key, f"{key} needs {len(ATTACKS)} numbers, not {listed}. Give one each for {', '.join(ATTACKS)}."
    return None


def _deal_problem(rules: Rules, players: int) -> str | None:
    hand = rules.number("setup.hand")
    if players * hand > pack_size(rules):
        return (
            f"{players} players need {players * hand} cards ({players} hands of {hand}), but the pack has "
            f"{pack_size(rules)}. Lower setup.hand, add cards, or seat fewer players."
        )
    return None


def _levers(rules: Rules) -> Mapping[str, Sequence[Value]]:
    """How fast real ice melts is a fact about the room, so it is no lever."""
    levers: dict[str, Sequence[Value]] = {
        "track.tiles": range(1, len(rules.texts("track.layouts")) + 1),
        "setup.hand": range(2, 8),
        "turn.counters": (True, False),
        "turn.move_others": (True, False),
        "spaces.lava": (True, False),
        "spaces.ice": ("shield", "uncounterable", "off"),
    }
    for key in (f"deck.{attack}" for attack in ATTACKS):
        moves = tuple(sorted(rules.numbers(key)))
        # Thinner packs keep the spread of moves.
        levers[key] = tuple(dict.fromkeys((rules.numbers(key), moves[:1] + moves[2:], moves[::2])))
    # A race too short for real ice to melt leaves no reason to attack, and tokens can run out at any pace.
    levers["ice.dry"] = (True,)
    if rules["ice.dry"]:
        levers["dry.tokens"] = (*range(6, 20), *range(20, 49, 2))
    return levers


def _what_ifs(rules: Rules) -> Mapping[str, Rules]:
    if rules["ice.dry"]:
        return {}
    return {"slower melting": _melting(rules, 0.75), "faster melting": _melting(rules, 4 / 3)}


def _melting(rules: Rules, speed: float) -> Rules:
    minutes = min(max(round(rules.number("ice.minutes") / speed), 1), MAX_MINUTES)
    attacks = [min(round(share * speed), 100) for share in rules.numbers("ice.attacks")]
    return rules.replace({"ice.minutes": minutes, "ice.attacks": attacks})


COOL_RUNNINGS = Game(
    name="cool-runnings",
    title="Cool Runnings",
    options=OPTIONS,
    player_limits=range(2, MAX_PLAYERS + 1),
    standard_players=(2, 3, 4),
    published_minutes=30,
    ends={"finish": "a piece crosses the finish line", "melted": "the other cubes have melted"},
    clashes="attacks",
    plans={"only-move": "only ever move", "only-attack": "only ever attack"},
    engine_module="pnp_engine.cool_runnings.engine",
    conflict=_conflict,
    deal_problem=_deal_problem,
    printed_cards=pack_size,
    levers=_levers,
    what_ifs=_what_ifs,
)
