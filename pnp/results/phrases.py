"""Parts of sentences that findings, designs and reports share."""

from pnp.results.changes import part_value
from pnp.text.patterns import declared
from pnp_engine.core.game import Game
from pnp_engine.core.match import is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.style import Style, part_habits

CLASH_SENSE = "after a number"


def clash_noun(game: Game) -> Message:
    return declared(game.clashes, CLASH_SENSE)


def span(low: object, high: object) -> object:
    if str(low) == str(high):
        return low
    # Translators: it stands wherever a single number could, so "{low}–{high}" may serve best.
    return Message("{low} to {high}", low=low, high=high, sense="in place of a number")


def contests(rules: Rules, players: int) -> Message:
    if is_match(rules):
        # Translators: as "{players}-player games".
        return Message("{players:word}-player matches", players=players)
    # Translators: the {games} of other sentences. It always follows a share or a number, as in "30% of 4-player games".
    return Message("{players:word}-player games", players=players)


def opponents_noun(bot: str) -> Message:
    # Translators: players, as the {opponents} in "A skilled player wins 40% of games against {opponents}".
    return Message("random ones") if bot == "random" else Message("casual ones")


def bots_noun(bot: str) -> Message:
    # Translators: the {bots} in "of 4-player games among {bots}".
    return Message("casual bots") if bot == "casual" else Message("expert bots")


def plan_words(game: Game, rules: Rules, plan: str) -> Message:
    habits = Style.of(plan).habits
    known = (*game.habits, *part_habits(rules.house))
    return Message("{habits:and}", habits=[habit.words for habit in known if habit.name in habits])


def change_words(rules: Rules, part: str) -> Message:
    return Message("{key} = {value}", key=part, value=part_value(rules, part))
