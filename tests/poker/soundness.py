"""What must hold of every mapping, worked out without the solver's own arithmetic."""

from collections import Counter

from hypothesis import strategies as st

NAMES = [rank + suit for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"] for suit in "SHDC"]
DECKS = st.integers(1, 4) | st.integers(1, 20)
JOKERS = st.integers(0, 8) | st.integers(0, 60)


def most_covered(pack, decks, jokers, holders=None):
    """The best of all ways to share out the 52 names and the jokers, which may go to any of `holders`."""
    best = {(0, False): 0}
    for card, count in pack.items():
        after = {}
        choices = [False, True] if holders is None or card in holders else [False]
        for (used, jokers_used), covered in best.items():
            for names in range(min(count // decks + 1, len(NAMES) - used) + 1):
                for takes in [False] if jokers_used else choices:
                    state = used + names, jokers_used or takes
                    after[state] = max(after.get(state, 0), covered + min(count, names * decks + takes * jokers))
        best = after
    return max(best.values())


def assert_sound(mapping, pack, decks, jokers):
    assert (mapping.decks, mapping.jokers) == (decks, jokers)
    assert list(mapping.cards) == list(pack)
    in_play = [name for use in mapping.cards.values() for name in use]
    assert Counter([*in_play, *mapping.unused]) == Counter(NAMES * decks + ["JOKER"] * jokers)
    meanings = Counter(name for use in mapping.cards.values() for name in set(use))
    assert set(meanings.values()) <= {1}
    assert {card: len(use) + mapping.missing.get(card, 0) for card, use in mapping.cards.items()} == pack
    assert all(count > 0 for count in mapping.missing.values())
    assert bool(mapping.missing) == (most_covered(pack, decks, jokers) < sum(pack.values()))


def assert_decks_needed(mapping, solve):
    """`solve` makes the same pack's mapping for other decks and jokers."""

    def holds(decks):
        return not solve(decks, mapping.jokers + 2 * (decks - mapping.decks)).missing

    if not mapping.missing:
        assert mapping.decks_needed == mapping.decks
    elif mapping.decks_needed is None:
        assert len(mapping.cards) > len(NAMES) + 1
    else:
        assert holds(mapping.decks_needed)
        assert not holds(mapping.decks_needed - 1)
