"""What each check is about, in a reader's words."""

from typing import NamedTuple

from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Level

LABELS: dict[Level, Message] = {
    "pass": Message("Pass", sense="verdict"),
    "unsure": Message("Unsure", sense="verdict"),
    "warn": Message("Warning", sense="verdict"),
    "fail": Message("Fail", sense="verdict"),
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
    "worth": Topic(
        Message("what rules and cards are worth"),
        Message("What is each rule and card worth?"),
        Message("One rule or card decides the game"),
    ),
    "ends": Topic(
        Message("endless games"), Message("Does every game end?"), Message("Games do not always end"), ("unfinished",)
    ),
    "length": Topic(
        Message("length"),
        Message("Is it about as long as it should be?"),
        Message("The length is far from the usual"),
        ("minutes",),
    ),
    "seat-balance": Topic(
        Message("fair seats"),
        Message("Is it fair to every seat?"),
        Message("One seat wins too often"),
        ("seat_edge",),
        Message("One team wins too often"),
    ),
    "worst-seat": Topic(
        Message("the worst seat"),
        Message("Can every seat win?"),
        Message("One seat wins too seldom"),
        (),
        Message("One team wins too seldom"),
    ),
    "ties": Topic(
        Message("ties"), Message("Is there usually one winner?"), Message("Too many games are tied"), ("ties",)
    ),
    "knock-outs": Topic(
        Message("knock-outs"),
        Message("Does everyone get to play?"),
        Message("Players are out before they have had a say"),
    ),
    "one-note": Topic(
        Message("simple plans"),
        Message("Does it take more than one simple plan to win?"),
        Message("One simple plan is as good as skill"),
    ),
    "character": Topic(
        Message("the game's character"),
        Message("Is it still the same kind of game?"),
        Message("Good play gives up what the game is about"),
    ),
    "contact": Topic(
        Message("contact"),
        Message("Do players get in each other's way?"),
        Message("Players hardly affect each other"),
        ("clashes",),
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
