"""The options of Cool Runnings. How fast real ice melts is a fact about the room, so the designer leaves it alone."""

from collections.abc import Sequence
from typing import Any

from pnp_engine.core.declaring import Choice, OptionTable, declare, flag, keyword, number, numbers
from pnp_engine.core.options import Kind, Rules, Value
from pnp_engine.core.teams import Teams

MAX_PLAYERS = 6
MAX_HAND = 12
MAX_MOVE = 9
MAX_CARDS_AN_ATTACK = 40
MAX_PACK = 400
MAX_TILES = 12
MAX_TILE_SPACES = 8
MAX_MINUTES = 240

ATTACKS = ("rub", "squeeze", "breathe", "shower", "guess", "salt", "bath")

# Every number leads to a plain space or to ice on its own tile, so no order of tiles makes a trap. With fewer ice
# spaces, a player who only attacks wins more than a fair share.
_LAYOUTS = (
    ". +2 . ice . lava . .",
    ". ice . . . -2 ice .",
    ". lava . +1 ice . . .",
    ". -1 ice . . ice . .",
    ". +3 . lava ice . . -2",
)


class IceSpace(Choice):
    SHIELD, UNCOUNTERABLE, OFF = range(3)


class Finish(Choice):
    CROSS, EXACT, BOUNCE = range(3)


class Occupied(Choice):
    SKIP, BUMP, SHARE = range(3)


def _cards(attack: str, *moves: int) -> Any:
    def thinner(rules: Rules) -> Sequence[Value]:
        """Packs that keep the spread of moves."""
        listed = rules.numbers(f"deck.{attack}")
        rising = tuple(sorted(listed))
        return tuple(dict.fromkeys((listed, rising[:1] + rising[2:], rising[::2])))

    return numbers(
        moves,
        f"{attack.title()} cards",
        f"The move on each {attack} card, one entry a card. A minus moves back.",
        low=-MAX_MOVE,
        high=MAX_MOVE,
        longest=MAX_CARDS_AN_ATTACK,
        tries=thinner,
        try_order=1,
    )


class Deck(OptionTable):
    # The gentle attacks carry the long moves, so that a hand nearly always has a card to run with and one to hurt with.
    rub: None = _cards("rub", -1, 2, 3, 3, 3, 4, 4, 4, 5, 5)
    squeeze: None = _cards("squeeze", -3, -2, 1, 1, 2, 2, 3, 3, 4)
    breathe: None = _cards("breathe", 2, 3, 3, 4, 4, 4, 5, 5, 5, 6)
    shower: None = _cards("shower", -3, -2, -1, 1, 1, 2, 2, 3)
    guess: None = _cards("guess", -2, -1, 2, 2, 3, 3, 4, 4)
    salt: None = _cards("salt", -2, -1, 1, 1, 1, 2, 2, 3)
    bath: None = _cards("bath", -2, -1, 1, 1, 1, 2, 2)


class Setup(OptionTable):
    hand: int = number(4, "Hand", "Cards in a full hand.", low=1, high=MAX_HAND, tries=range(2, 8))


class Track(OptionTable):
    tiles: int = number(
        5,
        "Tiles in play",
        "Tiles in play, picked and joined at random.",
        low=1,
        high=MAX_TILES,
        tries=lambda rules: range(1, len(rules.texts("track.layouts")) + 1),
        try_order=-1,
    )
    layouts: None = declare(
        Kind.TEXTS,
        _LAYOUTS,
        "The tiles' spaces",
        f"One text a tile, with up to {MAX_TILE_SPACES} spaces: a dot, a number such as +2 or -1, lava or ice.",
        longest=MAX_TILES,
    )
    finish: Finish = keyword(
        "The finish", "With exact, a move that overshoots does nothing. With bounce, the rest of it goes back.", since=2
    )
    occupied: Occupied = keyword(
        "Occupied spaces",
        "With bump, a piece that is landed on goes back to the start. With share, both stay.",
        since=2,
    )


class Turn(OptionTable):
    counters: bool = flag(
        "Counters", "An attack may be countered with a card that shows the same attack.", True, tries=(True, False)
    )
    move_others: bool = flag(
        "Moving others' pieces", "With false, you may move only your own piece.", True, tries=(True, False)
    )


class Spaces(OptionTable):
    numbers: bool = flag("Number spaces", "With false, number spaces are plain.", True)
    lava: bool = flag("Lava spaces", "With false, lava spaces are plain.", True, tries=(True, False))
    ice: IceSpace = keyword(
        "Ice spaces",
        "Ice shields a piece. With uncounterable, its owner's attacks also cannot be countered. With off, it is plain.",
        tries=("shield", "uncounterable", "off"),
    )


class Ice(OptionTable):
    minutes: int = number(
        90,
        "How long a cube lasts",
        "Minutes that an untouched cube lasts in your room. The default is an assumption: time one.",
        low=1,
        high=MAX_MINUTES,
    )
    attacks: Sequence[int] = numbers(
        (4, 9, 3, 12, 4, 18, 22),
        "What attacks melt",
        f"Per cent of a fresh cube that an attack is assumed to melt: {', '.join(ATTACKS)}. A guess counts each try.",
        high=100,
        longest=len(ATTACKS),
    )
    # A race too short for real ice to melt leaves no reason to attack, and tokens can run out at any pace.
    dry: bool = flag(
        "The dry game",
        "Play with printed ice tokens in place of cubes, by the options under dry.",
        tries=(True,),
        try_order=1,
    )
    cubes: int = number(
        1, "Cubes for each player", "A melted player starts again while they have another cube.", low=1, high=9, since=2
    )
    seat_bonus: Sequence[int] = numbers(
        (),
        "Ice by seat",
        "Per cent more ice by seat, from the first player on; less if negative.",
        low=-90,
        high=200,
        longest=MAX_PLAYERS,
        handicap=True,
        since=2,
    )


class Dry(OptionTable):
    tokens: int = number(
        40,
        "Ice tokens",
        "Ice tokens that each player starts the dry game with.",
        low=1,
        high=60,
        tries=lambda rules: (*range(6, 20), *range(20, 49, 2)) if rules["ice.dry"] else (),
        try_order=1,
    )
    costs: Sequence[int] = numbers(
        (1, 2, 1, 3, 2, 6, 7),
        "What attacks take",
        f"Tokens that an attack takes in the dry game: {', '.join(ATTACKS)}.",
        high=9,
        longest=len(ATTACKS),
    )
    loss: int = number(1, "Steady loss", "Tokens that you lose at the end of each of your turns, when dry.", high=9)


class Options:
    deck: Deck
    setup: Setup
    track: Track
    turn: Turn
    spaces: Spaces
    ice: Ice
    dry: Dry
    teams: Teams
