"""What each check is about, in a reader's words."""

from typing import NamedTuple

from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Level

LABELS: dict[Level, Message] = {
    "pass": Message("Pass"),
    "unsure": Message("Unsure"),
    "warn": Message("Warning"),
    "fail": Message("Fail"),
}


class Topic(NamedTuple):
    subject: Message
    question: Message
    # What an alarm means.
    fault: Message
    # The figures whose differences an alarm has told already.
    metrics: tuple[str, ...] = ()
    team_fault: Message | None = None


# Among alarms of one level, the earlier matter more.
CHECKS = {
    "ends": Topic(
        Message("endless games"), Message("Does every game end?"), Message("Games do not always end"), ("unfinished",)
    ),
    "seat-balance": Topic(
        Message("fair seats"),
        Message("Is it fair to every seat?"),
        Message("One seat wins too often"),
        ("seat_edge",),
        Message("One team wins too often"),
    ),
    "one-note": Topic(
        Message("simple plans"),
        Message("Does it take more than one simple plan to win?"),
        Message("One simple plan wins"),
    ),
    "ties": Topic(
        Message("ties"), Message("Is there usually one winner?"), Message("Too many games are tied"), ("ties",)
    ),
    "length": Topic(
        Message("length"),
        Message("Is it about as long as it should be?"),
        Message("The length is far from the usual"),
        ("minutes",),
    ),
    "skill": Topic(
        Message("skill"), Message("Does good play pay off?"), Message("Luck decides more than it should"), ("skill",)
    ),
    "loop": Topic(
        Message("stalling"), Message("Does it end even if players stall?"), Message("Players can stall for ever")
    ),
    "dead-rule": Topic(
        Message("rules without effect"),
        Message("Does each changed rule matter?"),
        Message("A changed rule hardly matters"),
    ),
    "assumptions": Topic(
        Message("assumptions"),
        Message("Does the verdict hold if our assumptions are off?"),
        Message("Real games may differ"),
    ),
}
