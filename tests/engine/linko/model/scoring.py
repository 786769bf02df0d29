"""The scores and the winners, were the game to end now. Nothing here changes the table."""

from .cards import JOKER, is_number
from .conditions import Scene, holding, use_of
from .options import for_seat, teams
from .steps import points


def scoring_rules(table):
    """Each rule that fires at the end, with its scene."""
    used = set(table.used)
    for seat, stack in enumerate(table.stacks):
        for event, scene in [*(("scoring-set", Scene(seat, cards)) for cards in stack), ("scoring", Scene(seat))]:
            for rule in holding(table, event, scene, used):
                used.add(use_of(rule, seat))
                yield rule, scene


def _weight(rules, cards):
    if not rules["score.face_value"]:
        return len(cards)
    return sum(card if is_number(card) else rules["deck.values"] + 1 for card in cards)


def scores(table):
    rules = table.rules
    totals = [
        rules["score.played"] * sum(_weight(rules, cards) for cards in [table.banked[seat], *table.stacks[seat]])
        + rules["score.in_hand"] * _weight(rules, hand)
        + rules["score.joker_in_hand"] * hand.count(JOKER)
        + rules["score.going_out"] * (seat == table.first_out)
        + for_seat(rules["score.seat_bonus"], seat)
        + table.points[seat]
        for seat, hand in enumerate(table.hands)
    ]
    for rule, scene in scoring_rules(table):
        totals[scene.seat] += sum(points(step, scene.cards) for step in rule.steps)
    return totals


def best_seats(sides, standing):
    """The seats of the teams that stand best."""
    best = max(map(standing, sides))
    return sorted(seat for team in sides if standing(team) == best for seat in team)


def winners(table):
    if table.end == "unfinished":
        return []
    totals, by_hand = scores(table), table.rules["score.ties"] == "fewest-in-hand"

    def standing(team):
        return sum(totals[seat] for seat in team), -sum(len(table.hands[seat]) for seat in team) * by_hand

    return best_seats(teams(table.rules, table.players), standing)
