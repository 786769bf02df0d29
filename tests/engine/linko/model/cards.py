"""Cards and sets. A card is its number, "X" for a joker, or the name of a special card."""

JOKER = "X"


def is_number(card):
    return isinstance(card, int)


def is_special(card):
    return not is_number(card) and card != JOKER


def rank(card):
    """Numbers come first, then jokers, then special cards by name."""
    return (0 if is_number(card) else 1 if card == JOKER else 2, card)


def rising(cards):
    return sorted(cards, key=rank)


def distinct(cards):
    return rising(set(cards))


def is_run(cards):
    return len(set(cards) - {JOKER}) > 1


def value_of(cards):
    """What a set ranks by: its number, a run's highest, or the joker if it is jokers alone."""
    return max(filter(is_number, cards), default=JOKER)
