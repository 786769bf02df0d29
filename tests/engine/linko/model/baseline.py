"""The baseline bot."""

from .cards import JOKER, rising, value_of


def casual(game):
    """The baseline bot's move, under the standard rules."""
    seat = game.legal[0]["seat"]
    (question,) = game.legal[0].keys() - {"seat"}
    hand = game.hands[seat]
    if question == "play":
        groups = [[value] * hand.count(value) for value in sorted(set(hand) - {JOKER})]
        snatching = [cards for cards in groups if game.victims(seat, cards)]
        answer = rising(hand) if rising(hand) in game.sets(seat) else (snatching or groups)[0]
    elif question == "draw":
        row = [card for (card,) in game.row]
        held = [card for card in row if card in hand]
        if JOKER in row:
            answer = [JOKER]
        elif held:
            answer = [max(held, key=lambda card: (hand.count(card), card))]
        else:
            answer = "deck" if game.deck else [max(row)]
    else:
        cards = game.contested
        answer = JOKER in cards or value_of(cards) in hand or (question == "take_back" and len(cards) >= 3)
    return {"seat": seat, question: answer}
