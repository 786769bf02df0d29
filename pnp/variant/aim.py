"""`aim.minutes`: how long a variant is meant to take. It informs the check, and is no rule."""

from pnp._plain import as_number
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

AIM_KEY = "aim.minutes"
AIM_FORMAT = 2
AIM_HELP = "How many minutes it is meant to take. The check then raises no alarm at that length."
MAX_AIM = 100_000


def read_aim(typed: object) -> float:
    minutes = as_number(AIM_KEY, typed) if isinstance(typed, str | int | float) else None
    if minutes is None or not 0 < minutes <= MAX_AIM:
        raise BadInput(
            Message(
                "{key} must be a number of minutes above 0 and up to {most:,}, such as 15, not {value:typed}.",
                key=AIM_KEY,
                most=MAX_AIM,
                value=typed,
            )
        )
    # One spelling, so that 10 and 10.0 give the same file and the same cached verdict.
    return int(minutes) if minutes == int(minutes) else minutes
