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
# The same within one folder.
_BY_FOLDER = {
    ("pnp/report/", "pnp/results/"): {
        "assumption": "slower melting, or faster melting",
        "ending": "a clause, such as: the cards run out",
        "first": "an option with its value",
        "games": "such as 4-player games, in the form that follows a number",
        "last": "an option with its value",
        "other": "the figure that it is compared with",
        "own": "a number, or a percentage with its sign",
        "plan": "habits, such as: always pass and never snatch",
        "played": "such as 4,000 games",
        "table": "who plays, such as 3 players or 2–4 casual players, in the form of a heading",
        "usual": "such as: 30% in the standard game",
    },
}
# For the parts of sentences in the engine, which knows nothing of languages.
_BY_OWNER = {
    "HABITS": 'part of a bot\'s plan, as in: A player whose plan is "always pass and never snatch" wins.',
    "part_habits": 'part of a bot\'s plan, as in: A player whose plan is "always use card.thief" wins.',
    "LINKO": 'it fills "a skilled player {hallmark} in 30% of turns", or "Whoever hoards the most {cards}".',
    "COOL_RUNNINGS": 'it fills "a skilled player {hallmark} in 30% of turns".',
    "_deal_problem": 'one of the {uses} in "{players} players need {count} cards ({uses})".',
}
_NUMBERS = ("low", "high", "most", "limit", "line", "number")
_MOST_PLACES, _LONGEST_CODE = 2, 40


def notes_for(uses):
    """For all the uses of one sentence."""
    first = uses[0]
    places = list(dict.fromkeys(use.file for use in uses))[:_MOST_PLACES]
    notes = [f"From {', '.join(places)}", *dict.fromkeys(use.note for use in uses if use.note)]
    if first.owner in _BY_OWNER and not first.pattern.endswith("."):
        notes.append(_BY_OWNER[first.owner])
    known = _BY_NAME | next((names for folders, names in _BY_FOLDER.items() if first.file.startswith(folders)), {})
    picker = counter(first.pattern, first.plural)
    for name, style in styles(f"{first.pattern} {first.plural or ''}").items():
        if meaning := _meaning(known.get(name), name, style, (first.figures or {}).get(name, ""), name == picker):
            notes.append(f"{{{name}}}: {meaning}")
    return notes


def _meaning(usual, name, style, code, picks_form):
    if picks_form:
        return "a number in digits, which picks the plural form"
    if style:
        return _BY_STYLE.get(style.lower(), "a number")
    if usual or name in code.lower() or name in _NUMBERS or not code:
        return usual
    return f"from `{code[:_LONGEST_CODE]}`"
