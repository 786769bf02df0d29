"""What a game tells of a special card, as it is printed on the card and in a poker chart."""

from pnp.paper.card_words import CardWords
from pnp.rulebook.house import Told


def card_words(told: Told) -> CardWords:
    return CardWords(told.key, " ".join(told.title.split()), told.when, tuple(filter(None, (*told.steps, told.text))))
