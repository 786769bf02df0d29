"""A house rule or a special card in words, and the sentences that every game shares.

Each sentence is a whole catalog entry. Only numbers are filled in, never a subject or a verb.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pnp.text.language import Language, own_direction
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import Condition, House, HouseRule, Span, SpecialCard, Step


@dataclass(frozen=True)
class Told:
    """Plain text in one language. What does not apply is empty."""

    # Such as rule.lucky-seven.
    key: str
    title: str
    # "When you play a set of 7s:"
    when: str
    # Those that `when` does not hold, each like "If you hold at most 3 cards:".
    conditions: tuple[str, ...]
    steps: tuple[str, ...]
    once: str
    # The user's own words.
    text: str

    @property
    def sentences(self) -> tuple[str, ...]:
        """All but the title, in reading order."""
        return tuple(filter(None, (self.when, *self.conditions, *self.steps, self.text, self.once)))


def printed_parts(house: House) -> list[HouseRule | SpecialCard]:
    """All but the cards of which the pack holds none."""
    return [*house.rules, *(card for card in house.cards if card.copies or card.attack)]


def told(
    variant: Variant,
    part: HouseRule | SpecialCard,
    language: Language,
    when: str,
    conditions: Iterable[str],
    step_sentence: Callable[[Step, Language], str],
) -> Told:
    """`step_sentence` need not heed `may`."""
    text = " ".join(variant.text_of(part, language.code).split())
    steps = tuple(
        _offered(step, step_sentence(step, language), language) + _if_idle(variant, step, language)
        for step in part.steps
        if step.amount or step.verb != "score"
    )
    if when and not (steps or text):
        # Translators: follows "When ...:" in a house rule or a special card that has no effect.
        steps = (language.gettext("Nothing happens."),)
    return Told(
        part.key,
        own_direction(language, variant.title_of(part, language.code)),
        when,
        tuple(conditions),
        steps,
        _once(part.once, language) if isinstance(part, HouseRule) and part.once else "",
        text and own_direction(language, text),
    )


def numbers_in_words(condition: Condition, language: Language, signed: bool = False) -> str:
    """Such as "1, 3 to 5 or at least 9". Values that are no numbers are left out."""
    _, written = language.gettext, language.signed if signed else str

    def words(span: Span) -> str:
        if span.high is None:
            # Translators: fills {numbers}, as in "If the number of cards in your hand is at least 5:".
            return _("at least {low}", low=written(span.low))
        if span.low == span.high:
            return written(span.low)
        # Translators: fills {numbers}, as in "If the number of cards in your hand is 2 to 4:". Both ends count.
        return _("{low} to {high}", low=written(span.low), high=written(span.high))

    spans = [value for value in condition.values if isinstance(value, Span)]
    return language.join(map(words, sorted(spans, key=lambda span: span.low)), either=True)


def only_span(condition: Condition) -> Span | None:
    """The condition's numbers, if they are one unbroken range. Those often have a more natural sentence."""
    first, *others = condition.values
    return first if isinstance(first, Span) and not others else None


def shared_condition(condition: Condition, language: Language) -> str:
    """For hand, seat and round, and for the most or the fewest in hand."""
    _, numbers = language.gettext, numbers_in_words(condition, language)
    match condition.word, condition.rival, only_span(condition):
        case "hand", False, Span(low, None):
            return language.ngettext("If you hold at least {count} card:", "If you hold at least {count} cards:", low)
        case "hand", False, Span(0, int(high)) if high:
            return language.ngettext("If you hold at most {count} card:", "If you hold at most {count} cards:", high)
        case "hand", False, Span(low, high) if low == high:
            return language.ngettext("If you hold exactly {count} card:", "If you hold exactly {count} cards:", low)
        case "seat", False, Span(1, 1):
            return _("If you are the starting player:")
    if condition.rival:
        return {
            # Translators: the rival is the one other player whom a house rule is about. Keep it apart from "opponent".
            "hand": _("If the number of cards in your rival's hand is {numbers}:", numbers=numbers),
            "seat": _(
                "If your rival's seat is {numbers}, counting clockwise from the starting player as 1:", numbers=numbers
            ),
            "round": _("If the number of turns that your rival has begun is {numbers}:", numbers=numbers),
            "most": _("If your rival holds more cards than every other player:"),
            "fewest": _("If your rival holds fewer cards than every other player:"),
        }[condition.word]
    return {
        # Translators: each "If ...:" is a condition of a house rule. Another condition follows it, or what happens.
        "hand": _("If the number of cards in your hand is {numbers}:", numbers=numbers),
        "seat": _("If your seat is {numbers}, counting clockwise from the starting player as 1:", numbers=numbers),
        "round": _("If the number of turns that you have begun is {numbers}:", numbers=numbers),
        "most": _("If you hold more cards than every other player:"),
        "fewest": _("If you hold fewer cards than every other player:"),
    }[condition.word]


def shared_event(when: str, language: Language) -> str:
    """For start and turn."""
    _ = language.gettext
    return {
        # Translators: opens a house rule. Whole sentences follow, which say what happens.
        "start": _("Before the first turn, each player in turn follows this rule:"),
        "turn": _("At the start of your turn:"),
    }[when]


def shared_step(step: Step, language: Language) -> str:
    """For draw (without its ending), discard, skip, give, take, swap, rotate, again and reverse."""
    _ = language.gettext
    if by_player := _BY_PLAYER.get(step.verb):
        return by_player(step.amount, language)[step.who]
    return {
        "rotate": _("All players pass their whole hand to the next player."),
        "again": _("Take an extra turn after this one."),
        "reverse": _("The direction of play turns round."),
    }[step.verb]


def _draw(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("Draw {count} card.", "Draw {count} cards.", count),
        "next": ngettext("The next player draws {count} card.", "The next player draws {count} cards.", count),
        "rival": ngettext("Your rival draws {count} card.", "Your rival draws {count} cards.", count),
        "anyone": ngettext(
            "An opponent of your choice draws {count} card.", "An opponent of your choice draws {count} cards.", count
        ),
        "others": ngettext("Each opponent draws {count} card.", "Each opponent draws {count} cards.", count),
        "all": ngettext("Every player draws {count} card.", "Every player draws {count} cards.", count),
    }


def _discard(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("Discard {count} card from your hand.", "Discard {count} cards from your hand.", count),
        "next": ngettext(
            "The next player discards {count} card from their hand.",
            "The next player discards {count} cards from their hand.",
            count,
        ),
        "rival": ngettext(
            "Your rival discards {count} card from their hand.",
            "Your rival discards {count} cards from their hand.",
            count,
        ),
        "anyone": ngettext(
            "An opponent of your choice discards {count} card from their hand.",
            "An opponent of your choice discards {count} cards from their hand.",
            count,
        ),
        "others": ngettext(
            "Each opponent discards {count} card from their hand.",
            "Each opponent discards {count} cards from their hand.",
            count,
        ),
        "all": ngettext(
            "Every player discards {count} card from their hand.",
            "Every player discards {count} cards from their hand.",
            count,
        ),
    }


def _skip(count: int, language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "you": _("You miss a turn."),
        "next": _("The next player misses a turn."),
        "rival": _("Your rival misses a turn."),
        "anyone": _("An opponent of your choice misses a turn."),
        "others": _("Each opponent misses a turn."),
        "all": _("Every player misses a turn."),
    }


def _give(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "next": ngettext(
            "Give {count} card from your hand to the next player.",
            "Give {count} cards from your hand to the next player.",
            count,
        ),
        "rival": ngettext(
            "Give {count} card from your hand to your rival.", "Give {count} cards from your hand to your rival.", count
        ),
        "anyone": ngettext(
            "Give {count} card from your hand to an opponent of your choice.",
            "Give {count} cards from your hand to an opponent of your choice.",
            count,
        ),
    }


def _take(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "next": ngettext(
            "Take {count} random card from the next player's hand.",
            "Take {count} random cards from the next player's hand.",
            count,
        ),
        "rival": ngettext(
            "Take {count} random card from your rival's hand.",
            "Take {count} random cards from your rival's hand.",
            count,
        ),
        "anyone": ngettext(
            "Take {count} random card from the hand of an opponent of your choice.",
            "Take {count} random cards from the hand of an opponent of your choice.",
            count,
        ),
    }


def _swap(count: int, language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "next": _("Swap hands with the next player."),
        "rival": _("Swap hands with your rival."),
        "anyone": _("Swap hands with an opponent of your choice."),
    }


_BY_PLAYER = {"draw": _draw, "discard": _discard, "skip": _skip, "give": _give, "take": _take, "swap": _swap}


def _if_idle(variant: Variant, step: Step, language: Language) -> str:
    if not variant.game.vocabulary.lacked_by(step, variant.rules):
        return ""
    # Translators: follows a step of a house rule that needs something which this game lacks, such as a row.
    return language.sentence_gap + language.gettext("(In this game, that does nothing.)")


def _offered(step: Step, sentence: str, language: Language) -> str:
    if not step.may:
        return sentence
    if step.verb == "draw" and not step.ending:
        return language.ngettext("You may draw {count} card.", "You may draw {count} cards.", step.amount)
    if step.verb == "discard":
        return language.ngettext(
            "You may discard {count} card from your hand.", "You may discard {count} cards from your hand.", step.amount
        )
    # Translators: one step of a house rule, which the player may leave out. The brackets show where it ends.
    return language.gettext("(If you wish: {effect})", effect=sentence)


def _once(once: str, language: Language) -> str:
    _ = language.gettext
    return {
        "player": _("This rule works only once per game for each player."),
        "game": _("This rule works only once in the whole game. After that, it works for nobody."),
    }[once]
