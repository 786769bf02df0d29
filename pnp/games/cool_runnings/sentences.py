"""Cool Runnings' house rules, special cards and new attacks in words."""

from dataclasses import replace

from pnp.games.cool_runnings.step_sentences import step_sentence
from pnp.games.cool_runnings.words import attack_name
from pnp.rulebook.house import Told, numbers_in_words, shared_condition, shared_event, told
from pnp.text.language import Language, own_direction
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import Condition, HouseRule, SpecialCard, Step
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.rules import melting_shares


def tell(variant: Variant, part: HouseRule | SpecialCard, language: Language) -> Told:
    """A new attack has no clause for when."""
    names = attack_names(variant, language)

    def step(one: Step, language: Language) -> str:
        return step_sentence(one, language, names, bool(variant.rules["ice.dry"]))

    if isinstance(part, HouseRule):
        when, rest = _opening(part, language, names)
        # Both players' conditions on the card are about the same card.
        conditions = dict.fromkeys(_condition(one, language, names) for one in rest)
        return told(variant, part, language, when, conditions, step)
    if not part.attack:
        return told(variant, part, language, _how_played(part.when, language), (), step)
    attack = told(variant, part, language, "", (), step)
    if attack.text or variant.rules["ice.dry"]:
        return attack
    unsaid = language.gettext(
        "Melt about {percent}% of a fresh cube, in a way that you all agree on before the game.",
        percent=melting_shares(variant.rules)[part.name],
    )
    return replace(attack, steps=(unsaid,))


def attack_names(variant: Variant, language: Language) -> dict[str, str]:
    """The standard attacks, and then the variant's new ones."""
    new = (card for card in variant.rules.house.cards if card.attack)
    titles = {card.name: own_direction(language, variant.title_of(card, language.code)) for card in new}
    return {attack: attack_name(language, attack) for attack in ATTACKS} | titles


def _how_played(when: str, language: Language) -> str:
    _ = language.gettext
    return {
        "instead": _("Play this card instead of attacking or moving:"),
        "threat": _("Play this card when a rival aims an attack at you:"),
    }[when]


def _opening(rule: HouseRule, language: Language, names: dict[str, str]) -> tuple[str, list[Condition]]:
    """The clause for when, and the conditions that it does not hold."""
    for condition in rule.conditions:
        if clause := _event_with(rule.when, condition, language, names):
            return clause, [other for other in rule.conditions if other != condition]
    _ = language.gettext
    clause = {
        "instead": _("Instead of playing a card, you may use your turn for this:"),
        "move": _("After you have played a card to move a rival's piece:")
        if _needs_rival(rule)
        else _("After you have played a card to move a piece:"),
        # Translators: a piece "lands" where its move ends.
        "land": _("When your piece has landed:"),
        "threat": _("When a rival aims an attack at you:"),
        "hit": _("After your attack has hit a rival:"),
        "counter": _("When you counter a rival's attack:"),
    }.get(rule.when)
    return clause or shared_event(rule.when, language), list(rule.conditions)


def _needs_rival(rule: HouseRule) -> bool:
    """Without one it would do nothing, and not be used up either."""
    only_for_rival = {step.who for step in rule.steps} == {"rival"} and not rule.once
    return only_for_rival or any(condition.rival for condition in rule.conditions)


def _event_with(when: str, condition: Condition, language: Language, names: dict[str, str]) -> str | None:
    """The commonest pairs of an event and a condition have a clause of their own."""
    _ = language.gettext
    match when, condition.word, condition.values:
        case "land", "space", (str(space),):
            return {
                "plain": _("When your piece has landed on a plain space:"),
                "number": _("When your piece has landed on a number space, and stays there:"),
                "lava": _("When your piece has landed on a lava space:"),
                "ice": _("When your piece has landed on an ice space:"),
            }.get(space)
        case "threat", "attack", (str(attack),):
            return _("When a rival aims the “{attack}” attack at you:", attack=names[attack])
        case "hit", "attack", (str(attack),):
            return _("After your “{attack}” attack has hit a rival:", attack=names[attack])
    return None


def _condition(condition: Condition, language: Language, names: dict[str, str]) -> str:
    words = [str(value) for value in condition.values]
    match condition.word, words:
        case "attack", _:
            attacks = language.join((names[word] for word in words), either=True)
            return language.gettext("If the attack on the card is {attacks}:", attacks=attacks)
        case "steps", _:
            numbers = numbers_in_words(condition, language, signed=True)
            # Translators: the move is the number on a card's lower half, such as +3.
            return language.gettext("If the move on the card is {numbers}:", numbers=numbers)
        case "space", _:
            return _space(words, condition.rival, language)
        case "most" | "fewest", ["progress"]:
            return _progress(language)[condition.word, condition.rival]
    return shared_condition(condition, language)


def _progress(language: Language) -> dict[tuple[str, bool], str]:
    _ = language.gettext
    return {
        ("most", False): _("If your piece is alone in the lead:"),
        ("fewest", False): _("If your piece is alone in last place:"),
        ("most", True): _("If your rival's piece is alone in the lead:"),
        ("fewest", True): _("If your rival's piece is alone in last place:"),
    }


def _space(kinds: list[str], rival: bool, language: Language) -> str:
    _ = language.gettext
    common = {
        "start": _("If your piece is on the start:"),
        "lava": _("If your piece is on a lava space:"),
        "ice": _("If your piece is on an ice space:"),
    }
    if not rival and len(kinds) == 1 and kinds[0] in common:
        return common[kinds[0]]
    names = {
        # Translators: fills {spaces} in "If the place where your piece stands is {spaces}:".
        "start": _("the start"),
        # Translators: fills {spaces}. A plain space is an ordinary one, with nothing on it.
        "plain": _("a plain space"),
        # Translators: fills {spaces} in "If the place where your piece stands is {spaces}:".
        "number": _("a number space"),
        # Translators: fills {spaces} in "If the place where your piece stands is {spaces}:".
        "lava": _("a lava space"),
        # Translators: fills {spaces} in "If the place where your piece stands is {spaces}:".
        "ice": _("an ice space"),
    }
    spaces = language.join((names[kind] for kind in kinds), either=True)
    if rival:
        return _("If the place where your rival's piece stands is {spaces}:", spaces=spaces)
    return _("If the place where your piece stands is {spaces}:", spaces=spaces)
