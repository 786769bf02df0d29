"""Where a piece goes, in words."""

from pnp_engine.core.messages import Message
from pnp_engine.games.cool_runnings.events import Slide
from pnp_engine.games.cool_runnings.rules import ICE
from pnp_engine.games.cool_runnings.view import CoolRunningsView


def slide_sentence(view: CoolRunningsView, slide: Slide, player: Message | str) -> Message:
    if slide.goal == slide.start and not (slide.by_number or slide.bounced):
        return Message("{player} stays at the start.", player=player)
    if slide.goal == view.finish_line:
        words = _over_the_line(slide, player)
    else:
        words = _to_space(slide, player, _space(view, slide.goal)) if slide.goal else _to_start(slide, player)
    return words + (Message("The piece bounced off the finish.") if slide.bounced else None)


def _space(view: CoolRunningsView, position: int) -> Message | int:
    space = view.track[position - 1]
    if space == ICE:
        # Translators: fills {space}, as in "Ann goes to space 7 (safe on ice)."
        return Message("{number} (safe on ice)", number=position)
    if space and isinstance(space, int):
        return Message("{number} ({steps:+})", number=position, steps=space)
    return position


def _to_space(slide: Slide, player: Message | str, space: Message | int) -> Message:
    if slide.by_number and slide.skipped:
        return Message(
            "The number takes {player} to space {space}, skipping {count} piece.",
            "The number takes {player} to space {space}, skipping {count} pieces.",
            player=player,
            space=space,
            count=len(slide.skipped),
        )
    if slide.by_number:
        # Translators: "the number" is that of the number space on which the piece has landed.
        return Message("The number takes {player} to space {space}.", player=player, space=space)
    if slide.skipped:
        return Message(
            "{player} goes to space {space}, skipping {count} piece.",
            "{player} goes to space {space}, skipping {count} pieces.",
            player=player,
            space=space,
            count=len(slide.skipped),
        )
    return Message("{player} goes to space {space}.", player=player, space=space)


def _to_start(slide: Slide, player: Message | str) -> Message:
    if slide.by_number and slide.skipped:
        return Message(
            "The number takes {player} back to the start, skipping {count} piece.",
            "The number takes {player} back to the start, skipping {count} pieces.",
            player=player,
            count=len(slide.skipped),
        )
    if slide.by_number:
        return Message("The number takes {player} back to the start.", player=player)
    if slide.skipped:
        return Message(
            "{player} goes back to the start, skipping {count} piece.",
            "{player} goes back to the start, skipping {count} pieces.",
            player=player,
            count=len(slide.skipped),
        )
    return Message("{player} goes back to the start.", player=player)


def _over_the_line(slide: Slide, player: Message | str) -> Message:
    if slide.by_number and slide.skipped:
        return Message(
            "The number takes {player} over the finish line, skipping {count} piece.",
            "The number takes {player} over the finish line, skipping {count} pieces.",
            player=player,
            count=len(slide.skipped),
        )
    if slide.by_number:
        return Message("The number takes {player} over the finish line.", player=player)
    if slide.skipped:
        return Message(
            "{player} goes over the finish line, skipping {count} piece.",
            "{player} goes over the finish line, skipping {count} pieces.",
            player=player,
            count=len(slide.skipped),
        )
    return Message("{player} goes over the finish line.", player=player)
