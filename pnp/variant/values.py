"""Values as people type them: counts, options, texts and colours."""

import re
from collections.abc import Sequence

from pnp._plain import AsTyped
from pnp.variant.house_keys import field_of
from pnp.variant.keys import fold, is_text, match, unknown_key
from pnp.variant.places import COMMAND_LINE, NOWHERE, UNPRINTABLE, Broken, blamed
from pnp.variant.statements import MAX_DEPTH
from pnp.variant.syntax import bare_value, read_value
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message, Place
from pnp_engine.core.options import Kind, Option, Value
from pnp_engine.core.spelling import FLAGS, tidy
from pnp_engine.games.registry import GAMES

_MAX_DIGITS = 50
_PLAYER_SPAN = re.compile(r"(\d{1,9})(?:(?:-+|~|〜|\.\.|to)(\d{1,9}))?")


def parse_assignments(texts: Sequence[str]) -> dict[str, object]:
    """`KEY=VALUE` texts, as `load_variant` takes its changes. VALUE is TOML, and a bare word is a string."""
    changes = assigned_changes(texts)
    if mistakes := [value.message for value in changes.values() if isinstance(value, Broken)]:
        raise BadInput(*mistakes)
    return changes


def assigned_changes(texts: Sequence[str]) -> dict[str, object]:
    """The same, but what cannot be read is left for `load_variant` to refuse, along with the other mistakes."""
    changes = AsTyped()
    for number, text in enumerate(texts):
        key = fold(text.partition("=")[0])
        try:
            changes[key] = _assigned(key, text, key in changes)
        except BadInput as error:
            # No assignment's key holds an = sign, so this one hides none.
            changes[f"{key}={number}" if key in changes else key] = Broken(error.messages[0].at(key=key))
    return changes


def _assigned(key: str, text: str, is_repeat: bool) -> object:
    _, sign, typed = (part.strip() for part in text.partition("="))
    if not key or not sign or not (typed or is_text(key)):
        malformed = Message("--set takes KEY=VALUE, with no spaces round the = sign, not {text:typed}.", text=text)
        raise BadInput(malformed.at(NOWHERE))
    if is_repeat:
        raise BadInput(Message("{key} is given twice. Remove one.", key=key).at(COMMAND_LINE))
    with blamed(Place(f"--set {key}")):
        return _assigned_text(key, typed) if is_text(key) else _assigned_value(key, typed)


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
        no_counts = Message(
            '{key} must be counts from {low} to {high}, such as 4, "2-5" or [2, 4], not {value:typed}.',
            key="players",
            low=low,
            high=high,
            value=typed,
        )
        raise BadInput(no_counts.at(NOWHERE))
    for count in (count for pair in bounds for count in pair):
        if not low <= count <= high:
            raise BadInput(
                Message(
                    "{key} must be from {low} to {high}, not {value}.", key="players", low=low, high=high, value=count
                )
            )
    return tuple(sorted({count for first, last in bounds for count in range(first, last + 1)}))


def read_option(game: Game, key: str, typed: object) -> tuple[str, Value]:
    """An option's key as declared, and its checked value."""
    options = {option.key: option for option in game.options}
    if isinstance(typed, Broken):
        raise BadInput(typed.message)
    known = match(key, options)
    with blamed(NOWHERE, known):
        if known is None:
            raise unknown_key(fold(key), options, in_file=False)
        check_size(known, typed)
        return known, options[known].checked(_as_declared(options[known], typed))


def _as_declared(option: Option, typed: object) -> object:
    """The value in the option's type if it is a spelling of one, else as it was, for the option to refuse."""
    if option.kind is Kind.TEXTS:
        texts = typed if isinstance(typed, list | tuple) else [typed]
        return [read_text(option.key, text) for text in texts]
    if isinstance(typed, list | tuple):
        return _numbers(typed)
    if not isinstance(typed, str):
        return typed
    if option.kind is Kind.FLAG:
        return FLAGS.get(fold(typed), typed)
    if option.kind is Kind.WORD:
        return match(typed, option.choices) or typed
    if option.kind is Kind.NUMBER_OR_WORD:
        return match(typed, option.choices) or whole_number(typed)
    return whole_number(typed) if option.kind is Kind.NUMBER else _numbers(typed)


def read_house_value(game: Game, key: str, typed: object) -> object:
    """A new attack's numbers are typed as an option's are. The grammar reads all else."""
    return _numbers(typed) if field_of(key) in game.vocabulary.attack_keys else typed


def _numbers(typed: object) -> object:
    if isinstance(typed, list | tuple):
        return [whole_number(entry) for entry in typed]
    if isinstance(typed, str) and re.search(r"[,\[]", text := tidy(typed)):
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
        raise BadInput(
            Message(
                "{key} is nested past the limit of {limit} levels. Give a plain value or list.",
                key=key,
                limit=MAX_DEPTH,
            )
        )
    if isinstance(typed, int) and abs(typed) >= 10**_MAX_DIGITS:
        raise BadInput(
            Message(
                "{key} has a number past the limit of {limit} digits. Give a smaller one.", key=key, limit=_MAX_DIGITS
            )
        )
    if isinstance(typed, list | tuple | dict):
        for entry in typed.values() if isinstance(typed, dict) else typed:
            check_size(key, entry, depth + 1)


def read_text(key: str, typed: object, longest: int | None = None) -> str:
    if not isinstance(typed, str):
        raise BadInput(Message("{key} must be a text in quotes, not {value:typed}.", key=key, value=typed))
    text = re.sub("\r\n?", "\n", typed)
    if longest and len(text) > longest:
        raise BadInput(
            Message(
                "{key} has {length:,} characters, and the limit is {limit:,}. Shorten it.",
                key=key,
                length=len(text),
                limit=longest,
            )
        )
    if re.search("[\udc80-\udcff]", text):
        raise BadInput(
            Message("{key} is not text in your terminal's encoding. Put it in a variant file, saved as UTF-8.", key=key)
        )
    if found := UNPRINTABLE.search(text):
        raise BadInput(
            Message(
                "{key} holds a control character (U+{code:04X}), which cannot be printed. "
                "Remove it, or double the backslash if you meant one.",
                key=key,
                code=ord(found[0]),
            )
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
