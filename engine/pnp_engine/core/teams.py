"""The option that every game has."""

from pnp_engine.core.declaring import OptionTable, number
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules


class Teams(OptionTable):
    count: int = number(
        0, "Teams", "With 2 or more, play in this many equal teams, whose members sit apart.", high=5, since=2
    )


def teams_conflict(rules: Rules) -> Message | None:
    if rules["teams.count"] == 1:
        return Message(
            "{key} is 1, and one team has nobody to play against. Give 2 or more, or 0 for no teams.", key="teams.count"
        )
    return None
