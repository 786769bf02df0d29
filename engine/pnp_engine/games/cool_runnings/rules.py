"""Cool Runnings as a `Game`, and what can be told from its options without playing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from pnp_engine.core.declaring import options_of
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.teams import teams_conflict
from pnp_engine.games.cool_runnings.habits import HABITS
from pnp_engine.games.cool_runnings.options import (
    ATTACKS,
    MAX_MINUTES,
    MAX_MOVE,
    MAX_PACK,
    MAX_PLAYERS,
    MAX_TILE_SPACES,
    Options,
)
from pnp_engine.games.cool_runnings.vocabulary import USUAL_COST, USUAL_MELTS, VOCABULARY

# PLAIN, LAVA, ICE, or the number on a number space.
Space: TypeAlias = int | str
PLAIN, LAVA, ICE = 0, "lava", "ice"


class Card(NamedTuple):
    """A special card has its name as `attack`, and no move."""

    attack: str
    move: int = 0

    @property
    def is_special(self) -> bool:
        return not self.move

    def __str__(self) -> str:
        """As records and people write it: salt+3, or a special card's name."""
        return f"{self.attack}{self.move:+}" if self.move else self.attack


def attacks(rules: Rules) -> tuple[str, ...]:
    """The standard attacks, and then the variant's new ones."""
    return (*ATTACKS, *rules.house.attacks)


def moves_key(attack: str) -> str:
    """The key that lists an attack's cards."""
    return f"deck.{attack}" if attack in ATTACKS else f"card.{attack}.moves"


def attack_cards(rules: Rules) -> dict[Card, int]:
    """How many of each card with two halves the pack holds, by attack and then by rising move."""
    listed = (Card(attack, move) for attack in attacks(rules) for move in sorted(rules.numbers(moves_key(attack))))
    return dict(Counter(listed))


def special_cards(rules: Rules) -> dict[Card, int]:
    return {Card(card.name): card.copies for card in rules.house.cards if card.copies}


def cards(rules: Rules) -> dict[Card, int]:
    """The whole pack, in the order of a hand."""
    return attack_cards(rules) | special_cards(rules)


def card_kinds(rules: Rules) -> tuple[str, ...]:
    """Every attack, and then the special cards."""
    return (*attacks(rules), *(card.name for card in rules.house.cards if not card.attack))


def pack_size(rules: Rules) -> int:
    return sum(cards(rules).values())


def dry_costs(rules: Rules) -> dict[str, int]:
    """The tokens that each attack takes in the dry game."""
    return _by_attack(rules, "dry.costs", "cost", USUAL_COST)


def melting_shares(rules: Rules) -> dict[str, int]:
    """The per cent of a fresh cube that each attack is assumed to melt."""
    return _by_attack(rules, "ice.attacks", "melts", USUAL_MELTS)


def _by_attack(rules: Rules, option: str, field: str, usual: int) -> dict[str, int]:
    keys = {attack: f"card.{attack}.{field}" for attack in rules.house.attacks}
    new = {attack: rules.number(key) if key in rules else usual for attack, key in keys.items()}
    return dict(zip(ATTACKS, rules.numbers(option), strict=True)) | new


def ice_share(rules: Rules, seat: int) -> int:
    """The size of this seat's fresh cubes, in per cent of the usual one."""
    return 100 + sum(rules.numbers("ice.seat_bonus")[seat : seat + 1])


def starting_tokens(rules: Rules, seat: int) -> int:
    """What a fresh cube is for this seat in the dry game."""
    return max((rules.number("dry.tokens") * ice_share(rules, seat) + 50) // 100, 1)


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


def _layout_problem(tile: int, layout: str) -> Message | None:
    words = _words(layout)
    for word in words:
        if _space(word) is None:
            return Message(
                "Tile {tile} of {key} has a space {word:typed}. A space is a dot, a number from -{most} to +{most}, "
                'lava or ice. For example: ". +2 . ice . lava"',
                key="track.layouts",
                tile=tile,
                word=word[:20],
                most=MAX_MOVE,
            )
    if not 1 <= len(words) <= MAX_TILE_SPACES:
        return Message(
            'Tile {tile} of {key} has {count} spaces. Give it 1 to {most}, such as ". +2 . ice . lava".',
            key="track.layouts",
            tile=tile,
            count=len(words),
            most=MAX_TILE_SPACES,
        )
    return None


def _pack_conflict(rules: Rules) -> Message | None:
    for key in map(moves_key, attacks(rules)):
        if 0 in rules.numbers(key):
            return Message(
                "{key} lists a move of 0. Give each card a move forward, such as 2, or back, such as -1.", key=key
            )
    if pack_size(rules) > MAX_PACK:
        sizes = {moves_key(attack): len(rules.numbers(moves_key(attack))) for attack in rules.house.attacks}
        sizes |= {f"card.{card}.copies": copies for card, copies in special_cards(rules).items()}
        return Message(
            "The pack has {count} cards, and the limit is {most}. Take some out of {key}.",
            key=max(sizes, key=sizes.__getitem__),
            count=pack_size(rules),
            most=MAX_PACK,
        )
    for card in special_cards(rules):
        if card.attack in map(str, attack_cards(rules)):
            return Message(
                "The name {name} is how records write another card of the pack. Choose another.", name=card.attack
            ).at(key=f"card.{card}.copies")
    return None


def _conflict(rules: Rules) -> Message | None:
    if problem := _pack_conflict(rules):
        return problem
    layouts, in_play = rules.texts("track.layouts"), rules.number("track.tiles")
    for tile, layout in enumerate(layouts, 1):
        if problem := _layout_problem(tile, layout):
            return problem
    if in_play > len(layouts):
        return Message(
            "{key} is {tiles}, but track.layouts lists {count}. Lower {key} or add layouts.",
            key="track.tiles",
            tiles=in_play,
            count=len(layouts),
        )
    for key in ("ice.attacks", "dry.costs"):
        if (listed := len(rules.numbers(key))) != len(ATTACKS):
            return Message(
                "{key} needs {needed} numbers, not {count}. Give one each for {attacks:list}.",
                key=key,
                needed=len(ATTACKS),
                count=listed,
                attacks=ATTACKS,
            )
    return teams_conflict(rules)


def _deal_problem(rules: Rules, players: int) -> Message | None:
    hand = rules.number("setup.hand")
    if players * hand > pack_size(rules):
        return Message(
            "{players} players need {count} cards ({players} hands of {hand}), but the pack has {pack}. "
            "Lower {key}, add cards, or seat fewer players.",
            key="setup.hand",
            players=players,
            count=players * hand,
            hand=hand,
            pack=pack_size(rules),
        )
    return None


def _what_ifs(rules: Rules) -> Mapping[str, Rules]:
    if rules["ice.dry"]:
        return {}
    return {"slower melting": _melting(rules, 0.75), "faster melting": _melting(rules, 4 / 3)}


def _melting(rules: Rules, speed: float) -> Rules:
    minutes = min(max(round(rules.number("ice.minutes") / speed), 1), MAX_MINUTES)
    shares = {attack: min(round(share * speed), 100) for attack, share in melting_shares(rules).items()}
    new = {f"card.{attack}.melts": shares[attack] for attack in rules.house.attacks}
    return rules.replace({"ice.minutes": minutes, "ice.attacks": [shares[attack] for attack in ATTACKS], **new})


COOL_RUNNINGS = Game(
    name="cool-runnings",
    title="Cool Runnings",
    options=options_of(Options),
    vocabulary=VOCABULARY,
    player_limits=range(2, MAX_PLAYERS + 1),
    standard_players=(2, 3, 4),
    # Its effort is the melting clock, in seconds.
    pace=1 / 60,
    ends={"finish": "a piece crosses the finish line", "melted": "the other cubes have melted"},
    clashes="attacks",
    hallmark=Message("moves their own piece forward"),
    habits=HABITS,
    engine_module="pnp_engine.games.cool_runnings.engine",
    conflict=_conflict,
    deal_problem=_deal_problem,
    printed_cards=pack_size,
    card_kinds=card_kinds,
    what_ifs=_what_ifs,
    goal=("finish", "always-run"),
)
