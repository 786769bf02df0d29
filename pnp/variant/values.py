"""Values as people type them: counts, options, texts and colours."""

import re
from collections.abc import Sequence

from pnp._typed import FLAGS, tidy
from pnp.variant.keys import TEXT_LIMITS, fold, match, unknown_key
from pnp.variant.places import COMMAND_LINE, NOWHERE, UNPRINTABLE, Place
from pnp.variant.syntax import MAX_DEPTH, bare_value, read_value
from pnp_engine.errors import BadInput
from pnp_engine.game import Game
from pnp_engine.options import Kind, Option, Value, spell
from pnp_engine.registry import GAMES

_MAX_DIGITS = 50
_PLAYER_SPAN = re.compile(r"(\d{1,9})(?:(?:-+|~|〜|\.\.|to)(\d{1,9}))?")


def parse_assignments(texts: Sequence[str]) -> dict[str, object]:
    """`KEY=VALUE` texts, as `load_variant` takes its changes. VALUE is TOML, and a bare word is a string."""
    changes: dict[str, object] = {}
    for text in texts:
        typed_key, sign, typed = (part.strip() for part in text.partition("="))
        key = fold(typed_key)
        is_text = key.partition(".")[0] in TEXT_LIMITS
        if not key or not sign or not (typed or is_text):
            raise NOWHERE.refusal(f"--set takes KEY=VALUE, with no spaces round the = sign, not {spell(text)}.")
        if key in changes:
            raise COMMAND_LINE.refusal(f"{key} is given twice. Remove one.")
        with Place(f"--set {key}").blamed():
            changes[key] = _assigned_text(key, typed) if is_text else _assigned_value(key, typed)
    return changes


def _assigned_value(key: str, typed: str) -> object:
    return read_value(key, typed) if typed.startswith(("'", '"', "[", "{")) else bare_value(typed)


def _assigned_text(key: str, typed: str) -> object:
    """The shell has taken the quotes, so whatever is no TOML string or table is the text itself."""
    try:
        value = _assigned_value(key, typed)
    except BadInput:
        return typed
    return value if isinstance(value, str | dict) and typed.endswith(("'", '"', "}")) else typed


def read_players(typed: object, game: Game | None = None) -> tuple[int, ...]:
    """Rising counts, from 4, "2-5", "2,4" or a list of such, within the limits of the game or else of any game."""
    check_size("players", typed)
    games = [game] if game else GAMES.values()
    low, high = min(one.player_limits[0] for one in games), max(one.player_limits[-1] for one in games)
    entries = typed if isinstance(typed, list | tuple | range) else [typed]
    text = " ".join(tidy(",".join(str(entry) for entry in entries)).lower().strip("[]").split())
    text = re.sub(r" ?(-+|~|〜|\.\.|to) ?", r"\1", text)
    spans = [_PLAYER_SPAN.fullmatch(part) for part in re.split(r"[,;、 ]|or|and", text) if part]
    bounds = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    if not spans or not all(spans) or any(first > last for first, last in bounds):
        raise NOWHERE.refusal(
            f'players must be counts from {low} to {high}, such as 4, "2-5" or [2, 4], not {spell(typed)}.'
        )
    for count in (count for pair in bounds for count in pair):
        if not low <= count <= high:
            raise BadInput(f"players must be from {low} to {high}, not {count}.")
    return tuple(sorted({count for first, last in bounds for count in range(first, last + 1)}))


def read_option(game: Game, key: str, typed: object) -> tuple[str, Value]:
    """An option's key as declared, and its checked value."""
    options = {option.key: option for option in game.options}
    with NOWHERE.blamed():
        if (known := match(key, options)) is None:
            raise unknown_key(fold(key), options, in_file=False)
        check_size(known, typed)
        return known, options[known].checked(_as_declared(options[known], typed))


def _as_declared(option: Option, typed: object) -> object:
    """The value in the option's type if it is a spelling of one, else as it was, for the option to refuse."""
    if option.kind is Kind.TEXTS:
        texts = typed if isinstance(typed, list | tuple) else [typed]
        return [read_text(option.key, text) for text in texts]
    if isinstance(typed, list | tuple):
        return [whole_number(entry) for entry in typed]
    if not isinstance(typed, str):
        return typed
    if option.kind is Kind.FLAG:
        return FLAGS.get(fold(typed), typed)
    if option.kind is Kind.WORD:
        return match(typed, option.choices) or typed
    text = tidy(typed)
    if option.kind is not Kind.NUMBER and re.search(r"[,\[]", text):
        inner = text.strip("[], ")
        return [whole_number(part) for part in inner.split(",")] if inner else []
    return whole_number(typed)


def whole_number(typed: object) -> object:
    """The number that a text spells. Anything else stays as it is."""
    # "000" is the end of "1,000", which a list must not take for two numbers.
    if isinstance(typed, str) and re.fullmatch(rf"(?!000$)[-+]?\d{{1,{_MAX_DIGITS}}}", tidy(typed)):
        return int(tidy(typed))
    return typed


def check_size(key: str, typed: object, depth: int = 0) -> None:
    """Refuse what Python itself could not put into a message."""
    if depth > MAX_DEPTH:
        raise BadInput(f"{key} is nested past the limit of {MAX_DEPTH} levels. Give a plain value or list.")
    if isinstance(typed, int) and abs(typed) >= 10**_MAX_DIGITS:
        raise BadInput(f"{key} has a number past the limit of {_MAX_DIGITS} digits. Give a smaller one.")
    if isinstance(typed, list | tuple | dict):
        for entry in typed.values() if isinstance(typed, dict) else typed:
            check_size(key, entry, depth + 1)


def read_text(key: str, typed: object, longest: int | None = None) -> str:
    if not isinstance(typed, str):
        raise BadInput(f"{key} must be a text in quotes, not {spell(typed)}.")
    text = re.sub("\r\n?", "\n", typed)
    if longest and len(text) > longest:
        raise BadInput(f"{key} has {len(text):,} characters, and the limit is {longest:,}. Shorten it.")
    if re.search("[\udc80-\udcff]", text):
        raise BadInput(f"{key} is not text in your terminal's encoding. Put it in a variant file, saved as UTF-8.")
    if found := UNPRINTABLE.search(text):
        raise BadInput(
            f"{key} holds a control character (U+{ord(found[0]):04X}), which cannot be printed. "
            "Remove it, or double the backslash if you meant one."
        )
    return text


def read_colour(typed: str) -> str | None:
    """As #rrggbb, from that, #rgb or a name. None if it is no colour."""
    text = re.sub(r"[-_\s]", "", tidy(typed).lower())
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    if not re.fullmatch("#[0-9a-f]{3}|[a-z]+", text):
        return None
    from PIL import ImageColor

    try:
        return f"#{bytes(ImageColor.getrgb(text)).hex()}"
    except ValueError:
        return None
