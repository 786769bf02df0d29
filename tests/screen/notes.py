"""What a translator is told of a sentence for the screen."""

from pnp.text.patterns import counter, styles

_BY_STYLE = {
    "percent": "a percentage with its sign, such as 12%",
    ".0%": "a percentage with its sign, such as 12%",
    "word": "a number in digits, such as 3",
    "ordinal": "a place in turn order in digits, such as 2, where English says second",
    "typed": "as typed in a file, with its quotes",
    "and": "a list, as a, b and c",
    "or": "a list, as a, b or c",
    "list": "a list, as a, b, c",
    "+d": "a number with its sign",
    "+": "a number with its sign",
    "04x": "a character's code",
}
# Where a placeholder's name means the same wherever it stands.
_BY_NAME = {
    "change": "an option with its value, as typed",
    "clashes": "snatches, or attacks",
    "command": "a command to type",
    "ending": "a clause, such as: the cards run out",
    "event": "a typed keyword, such as play",
    "finding": "a whole sentence",
    "hallmark": "a verb phrase, such as: lays a set of two or more",
    "key": "a typed key, such as setup.hand",
    "mistake": "a whole sentence",
    "paper": "a paper size, such as A4",
    "part": "a house rule or a special card",
    "path": "a file's name",
    "problem": "a whole sentence",
    "settings": "options with their values, as typed",
    "span": "a number or a range, such as 20 to 25",
    "verb": "a typed keyword, such as draw",
}
_MOST_PLACES, _LONGEST_CODE = 2, 40


def notes_for(uses):
    """For all the uses of one sentence."""
    first = uses[0]
    places = list(dict.fromkeys(use.file for use in uses))[:_MOST_PLACES]
    notes = [f"From {', '.join(places)}", *dict.fromkeys(use.note for use in uses if use.note)]
    picker = counter(first.pattern, first.plural)
    for name, style in styles(f"{first.pattern} {first.plural or ''}").items():
        if meaning := _meaning(name, style, (first.figures or {}).get(name, ""), name == picker):
            notes.append(f"{{{name}}}: {meaning}")
    return notes


def _meaning(name, style, code, picks_form):
    if picks_form:
        return "a number in digits, which picks the plural form"
    if style:
        return _BY_STYLE.get(style.lower(), "a number")
    return _BY_NAME.get(name) or (f"from `{code[:_LONGEST_CODE]}`" if code not in ("", name) else None)
