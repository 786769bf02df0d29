"""What the pictures are called."""

from pnp.text.language import Language


def attack_name(language: Language, attack: str) -> str:
    _ = language.gettext
    return {
        # Translators: the name of an attack: rubbing an ice cube with a thumb.
        "rub": _("Rub"),
        # Translators: the name of an attack: holding an ice cube in a fist.
        "squeeze": _("Squeeze"),
        # Translators: the name of an attack: breathing warm air on an ice cube.
        "breathe": _("Breathe"),
        # Translators: the name of an attack: dripping water on an ice cube.
        "shower": _("Shower"),
        # Translators: the name of an attack: guessing which fist hides an ice cube.
        "guess": _("Guess"),
        # Translators: the name of an attack: sprinkling salt on an ice cube.
        "salt": _("Salt"),
        # Translators: the name of an attack: dropping an ice cube in a bowl of water.
        "bath": _("Bath"),
    }[attack]
