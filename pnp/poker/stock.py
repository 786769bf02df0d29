"""The poker names that have no meaning yet."""

from pnp.poker.names import RANKS, SUITS, SUITS_BY_COLOUR


class Stock:
    def __init__(self) -> None:
        self._suits = {rank: set(SUITS) for rank in RANKS}

    def left(self, rank: str) -> int:
        return len(self._suits[rank])

    def whole_ranks(self) -> list[str]:
        return [rank for rank in RANKS if self.left(rank) == len(SUITS)]

    def take(self, rank: str, count: int, order: str = SUITS_BY_COLOUR) -> list[str]:
        """Up to this many names of one rank, by default a colour at a time."""
        taken = [suit for suit in order if suit in self._suits[rank]][:count]
        self._suits[rank] -= set(taken)
        return [rank + suit for suit in taken]

    def take_any(self, count: int, ranks: tuple[str, ...] = RANKS) -> list[str]:
        """This many names from as few ranks as can be, breaking into no fuller rank than it must."""
        names: list[str] = []
        while wanted := count - len(names):
            enough = [rank for rank in ranks if self.left(rank) >= wanted]
            names += self.take(min(enough, key=self.left) if enough else max(ranks, key=self.left), wanted)
        return names
