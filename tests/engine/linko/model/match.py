"""A match: a wrapper round independent games."""

from typing import NamedTuple

from .options import teams, with_defaults
from .scoring import best_seats

GAME_CAP = 100


class MatchResult(NamedTuple):
    scores: list  # By the seats of the first game.
    winners: list
    end: str | None

    @property
    def game_due(self):
        return self.end is None


def match_result(games, rules, players):
    """The standing after `games`, each a mapping with that game's `scores` and `end`, as in a record."""
    rules = with_defaults(rules)
    sides, totals, end = teams(rules, players), [0] * players, None
    planned = players if rules["match.games"] == "each" else rules["match.games"]

    def total(team):
        return sum(totals[seat] for seat in team)

    for earlier, game in enumerate(games):
        assert end is None, "a game after the end of the match"
        for seat, score in enumerate(game["scores"]):
            totals[(seat + earlier) % players] += score
        if game["end"] == "unfinished":
            end = "unfinished"
        elif not rules["match.points"]:
            end = "match" if earlier + 1 == planned else None
        elif max(map(total, sides)) >= rules["match.points"]:
            end = "match"
        elif earlier + 1 == GAME_CAP:
            end = "unfinished"
    return MatchResult(totals, best_seats(sides, total) if end == "match" else [], end)
