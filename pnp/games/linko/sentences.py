"""Linko's house rules and special cards in words."""

from pnp.rulebook.house import (
    Told,
    numbers_in_words,
    only_span,
    printed_parts,
    shared_condition,
    shared_event,
    shared_step,
    told,
)
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import Condition, House, HouseRule, Span, SpecialCard, Step
from pnp_engine.games.linko.vocabulary import JOKER_NAME


def tell(variant: Variant, part: HouseRule | SpecialCard, language: Language) -> Told:
    if isinstance(part, SpecialCard):
        return told(variant, part, language, _how_played(part.when, language), (), _step)
    when, rest = _opening(part, language)
    return told(variant, part, language, when, (_condition(one, language) for one in rest), _step)


def scores_during_play(house: House) -> bool:
    """Whether players need a place to note points before the game ends."""
    parts = (part for part in printed_parts(house) if part.when not in ("scoring-set", "scoring"))
    return any(step.verb == "score" for part in parts for step in part.steps)


def _how_played(when: str, language: Language) -> str:
    _ = language.gettext
    return {
        "play": _("Play this card together with a set:"),
        "instead": _("Play this card instead of a set:"),
        "threat": _("Play this card when a rival is about to snatch your set:"),
    }[when]


def _opening(rule: HouseRule, language: Language) -> tuple[str, list[Condition]]:
    """The clause for when, and the conditions that it does not hold."""
    if any(step.verb == "forbid" for step in rule.steps):
        return language.gettext("When you want to play a set:"), list(rule.conditions)
    for condition in rule.conditions:
        if clause := _event_with(rule.when, condition, language):
            return clause, [other for other in rule.conditions if other != condition]
    return _event(rule.when, language), list(rule.conditions)


def _event(when: str, language: Language) -> str:
    _ = language.gettext
    return {
        "instead": _("Instead of playing a set, you may use your turn for this:"),
        "play": _("When you play a set:"),
        "threat": _("When a rival is about to snatch your set:"),
        "snatch": _("After you have snatched a rival's set:"),
        "miss": _("When your set snatches nothing:"),
        "scoring-set": _("At the end of the game, for each set in your stack:"),
        "scoring": _("At the end of the game, when you add up your score:"),
    }.get(when) or shared_event(when, language)


def _event_with(when: str, condition: Condition, language: Language) -> str | None:
    """The commonest pairs of an event and a condition have a clause of their own."""
    _, ngettext = language.gettext, language.ngettext
    match when, condition.word, only_span(condition) or condition.values:
        case "play", "value", Span(low, high) if low == high:
            # Translators: "a set of 7s" is one or more cards of the value 7.
            return _("When you play a set of {value}s:", value=low)
        case "play", "value", values if values == (JOKER_NAME,):
            return _("When you play jokers alone:")
        case "play", "value", _ if JOKER_NAME not in condition.values:
            return _("When you play a set whose value is {numbers}:", numbers=numbers_in_words(condition, language))
        case "play", "size", Span(low, None):
            return ngettext(
                "When you play a set of at least {count} card:", "When you play a set of at least {count} cards:", low
            )
        case "play", "size", Span(low, high) if low == high:
            return ngettext(
                "When you play a set of exactly {count} card:", "When you play a set of exactly {count} cards:", low
            )
        case "scoring-set", "size", Span(low, None):
            return ngettext(
                "At the end of the game, for each set of at least {count} card in your stack:",
                "At the end of the game, for each set of at least {count} cards in your stack:",
                low,
            )
    return None


def _condition(condition: Condition, language: Language) -> str:
    own = _rival_conditions if condition.rival else _your_conditions
    sentences = own(numbers_in_words(condition, language), language)
    return sentences.get(_form(condition)) or shared_condition(condition, language)


def _form(condition: Condition) -> str:
    word, values = condition.word, condition.values
    if word == "value" and JOKER_NAME in values:
        return "jokers alone" if len(values) == 1 else "value or jokers alone"
    if word == "jokers" and not condition.rival:
        return {Span(0, 0): "no joker", Span(1, None): "a joker", None: word}.get(only_span(condition), word)
    if word == "run":
        return "run" if values[0] else "no run"
    return f"{word} {values[0]}" if word in ("most", "fewest") else word


def _your_conditions(numbers: str, language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "value": _("If the value of your set is {numbers}:", numbers=numbers),
        "jokers alone": _("If your set is jokers alone:"),
        "value or jokers alone": _("If your set is jokers alone, or its value is {numbers}:", numbers=numbers),
        "size": _("If the number of cards in your set is {numbers}:", numbers=numbers),
        "jokers": _("If the number of jokers in your set is {numbers}:", numbers=numbers),
        "no joker": _("If your set has no joker:"),
        "a joker": _("If your set has at least one joker:"),
        # Translators: a run is cards of consecutive values, such as 4, 5, 6.
        "run": _("If your set is a run:"),
        "no run": _("If your set is not a run:"),
        "stack": _("If the number of cards in your stack is {numbers}:", numbers=numbers),
        "snatches": _("If the number of snatches that you have made is {numbers}:", numbers=numbers),
        "most stack": _("If your stack has more cards than every other stack:"),
        "fewest stack": _("If your stack has fewer cards than every other stack:"),
        "most snatches": _("If you have snatched more often than every other player:"),
        "fewest snatches": _("If you have snatched less often than every other player:"),
        "most set": _("If the largest set in your stack is larger than every other player's largest:"),
        "fewest set": _("If the largest set in your stack is smaller than every other player's largest:"),
    }


def _rival_conditions(numbers: str, language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "value": _("If the value of your rival's set is {numbers}:", numbers=numbers),
        "jokers alone": _("If your rival's set is jokers alone:"),
        "value or jokers alone": _("If your rival's set is jokers alone, or its value is {numbers}:", numbers=numbers),
        "size": _("If the number of cards in your rival's set is {numbers}:", numbers=numbers),
        "jokers": _("If the number of jokers in your rival's set is {numbers}:", numbers=numbers),
        "run": _("If your rival's set is a run:"),
        "no run": _("If your rival's set is not a run:"),
        "stack": _("If the number of cards in your rival's stack is {numbers}:", numbers=numbers),
        "snatches": _("If the number of snatches that your rival has made is {numbers}:", numbers=numbers),
        "most stack": _("If your rival's stack has more cards than every other stack:"),
        "fewest stack": _("If your rival's stack has fewer cards than every other stack:"),
        "most snatches": _("If your rival has snatched more often than every other player:"),
        "fewest snatches": _("If your rival has snatched less often than every other player:"),
        "most set": _("If the largest set in your rival's stack is larger than every other player's largest:"),
        "fewest set": _("If the largest set in your rival's stack is smaller than every other player's largest:"),
    }


def _step(step: Step, language: Language) -> str:
    _ = language.gettext
    if step.ending:
        return _with_ending(step, language)
    if step.verb == "score":
        return _score(step.amount, language)[step.who]
    if step.verb == "drop":
        return {
            "next": _("The next player discards their top set."),
            "rival": _("Your rival discards their top set."),
            "anyone": _("An opponent of your choice discards their top set."),
            "others": _("Each opponent discards their top set."),
        }[step.who]
    return {
        "exchange": _("Exchange a card from your hand for one from the row."),
        "invert": _("The order of the values turns round: the worst becomes the best."),
        "refresh": _("Discard the whole row, then refill it."),
        "protect": _("Your set is protected: it cannot be snatched."),
        "block": _("The snatch does not happen."),
        "forbid": _("You are not allowed to play that set."),
        "end": _("The game ends at once."),
    }.get(step.verb) or shared_step(step, language)


def _loss(count: int, language: Language) -> dict[str, str]:
    ngettext = language.ngettext
    return {
        "you": ngettext("You lose {count} point.", "You lose {count} points.", count),
        "next": ngettext("The next player loses {count} point.", "The next player loses {count} points.", count),
        "rival": ngettext("Your rival loses {count} point.", "Your rival loses {count} points.", count),
        "anyone": ngettext(
            "An opponent of your choice loses {count} point.", "An opponent of your choice loses {count} points.", count
        ),
        "others": ngettext("Each opponent loses {count} point.", "Each opponent loses {count} points.", count),
        "all": ngettext("Every player loses {count} point.", "Every player loses {count} points.", count),
    }


def _score(amount: int, language: Language) -> dict[str, str]:
    if amount < 0:
        return _loss(-amount, language)
    ngettext = language.ngettext
    return {
        "you": ngettext("You score {points} point.", "You score {points} points.", amount, points=amount),
        "next": ngettext(
            "The next player scores {points} point.", "The next player scores {points} points.", amount, points=amount
        ),
        "rival": ngettext(
            "Your rival scores {points} point.", "Your rival scores {points} points.", amount, points=amount
        ),
        "anyone": ngettext(
            "An opponent of your choice scores {points} point.",
            "An opponent of your choice scores {points} points.",
            amount,
            points=amount,
        ),
        "others": ngettext(
            "Each opponent scores {points} point.", "Each opponent scores {points} points.", amount, points=amount
        ),
        "all": ngettext(
            "Every player scores {points} point.", "Every player scores {points} points.", amount, points=amount
        ),
    }


def _with_ending(step: Step, language: Language) -> str:
    """Your own step is one sentence. For any other player, the ending is a second one."""
    _, ngettext, amount = language.gettext, language.ngettext, step.amount
    if step.who != "you":
        ending = {
            # Translators: follows a sentence such as "The next player draws 2 cards."
            "from deck": _("They may draw only from the deck."),
            # Translators: follows a sentence such as "The next player draws 2 cards."
            "from row": _("They may draw only from the row."),
            # Translators: follows a sentence such as "The next player scores 2 points."
            "per card": _("Multiply those points by the number of cards in your set."),
            # Translators: follows a sentence such as "The next player scores 2 points."
            "per joker": _("Multiply those points by the number of jokers in your set."),
        }[step.ending]
        return language.sentence_gap.join([_step(Step(step.verb, step.who, amount), language), ending])
    if amount < 0:
        return {
            "per card": ngettext(
                "You lose {count} point for each card in your set.",
                "You lose {count} points for each card in your set.",
                -amount,
            ),
            "per joker": ngettext(
                "You lose {count} point for each joker in your set.",
                "You lose {count} points for each joker in your set.",
                -amount,
            ),
        }[step.ending]
    return {
        "from deck": ngettext("Draw {count} card from the deck.", "Draw {count} cards from the deck.", amount),
        "from row": ngettext("Draw {count} card from the row.", "Draw {count} cards from the row.", amount),
        "per card": ngettext(
            "You score {points} point for each card in your set.",
            "You score {points} points for each card in your set.",
            amount,
            points=amount,
        ),
        "per joker": ngettext(
            "You score {points} point for each joker in your set.",
            "You score {points} points for each joker in your set.",
            amount,
            points=amount,
        ),
    }[step.ending]
