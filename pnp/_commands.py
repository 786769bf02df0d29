"""The commands that Pressplay suggests, and the one place where they are spelt for a shell."""

import os
import re
import shlex
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal, TypeAlias

from pnp_engine.core.messages import harmless

Shell: TypeAlias = Literal["posix", "cmd", "powershell"]
Word: TypeAlias = str | int | PurePath

# Needs no quotes in any shell. PowerShell would split -x.y at its dot, and wants something on both sides of a comma.
_BARE = re.compile(r"(?![=@]|-[^-].*[.:])[\w@+=:./-]+(,[\w+=:./-]+)*", re.ASCII)
# What PowerShell acts on between double quotes, and what cmd.exe does.
_POWERSHELL_SIGNS = re.compile("[$`“”„]")
_CMD_VARIABLE = re.compile("%.*%", re.DOTALL)
# What else keeps double quotes from meaning the same in every shell.
_NOT_ALIKE = re.compile(r'["!]|\\\\|\\$')


@dataclass(frozen=True, init=False)
class Command:
    """The words after `pnp`. `str()` spells them for the user's shell."""

    words: tuple[str | PurePath, ...]

    def __init__(self, *words: Word) -> None:
        vars(self)["words"] = tuple(str(word) if isinstance(word, int) else word for word in words)

    def plus(self, *words: Word) -> "Command":
        return Command(*self.words, *words)

    def spelt(self, shell: Shell) -> str:
        return " ".join(["pnp", *(_quoted(_text(word), shell) for word in self.words)])

    def portable(self) -> str:
        """For a file that may be read on another system. Only a word that shells cannot agree on is the writer's."""
        texts = (_as_file(word.as_posix()) if isinstance(word, PurePath) else word for word in self.words)
        return " ".join(["pnp", *(_alike(text) or _quoted(text, users_shell()) for text in texts)])

    def __str__(self) -> str:
        return self.spelt(users_shell())


def users_shell() -> Shell:
    """A guess on Windows, which matters only for the few words that cmd.exe and PowerShell cannot share."""
    if sys.platform != "win32" or (os.environ.get("MSYSTEM") and os.environ.get("SHELL")):
        return "posix"
    # cmd.exe exports PROMPT, and PowerShell adds the user's own modules. Where one was started from the other,
    # PowerShell's spelling is the one that runs nothing by mistake.
    modules, home = os.environ.get("PSMODULEPATH", ""), os.environ.get("USERPROFILE")
    return "powershell" if modules and ("PROMPT" not in os.environ or (home and home in modules)) else "cmd"


def variant_words(source: str | PurePath, assignments: Iterable[str] = (), players: str | None = None) -> list[Word]:
    """A variant as a command takes it. A text is a name or a file as it was typed, and a path is always a file."""
    if isinstance(source, str):
        source = _as_file(source)
    elif not source.suffix and len(source.parts) == 1:
        # A bare name could be a bundled variant's, which would win.
        source = f"./{source}"
    return [source, *flags({"set": tuple(assignments), "players": players})]


def flags(options: Mapping[str, object]) -> list[Word]:
    """Options by name, as click hands them over: a tuple is a repeated one, and None or False was not given."""
    words: list[Word] = []
    for name, value in options.items():
        if value is True:
            words.append(f"--{name}")
        elif value is not None and value is not False:
            for one in value if isinstance(value, tuple) else [value]:
                words += [f"--{name}", one if isinstance(one, PurePath) else str(one)]
    return words


def words_of(text: str) -> list[str]:
    """What a POSIX shell would make of a text. One that it would refuse is one word."""
    try:
        return shlex.split(text)
    except ValueError:
        return [text]


def _text(word: str | PurePath) -> str:
    return _as_file(str(word)) if isinstance(word, PurePath) else word


def _as_file(name: str) -> str:
    """So that it is not taken for a flag, and keeps a space at its start."""
    return f"./{name}" if re.match(r"[-\s]", name) else name


def _alike(word: str) -> str | None:
    """The spelling that all shells read alike, if there is one."""
    if _BARE.fullmatch(word):
        return word
    differs = any(signs.search(word) for signs in (_POWERSHELL_SIGNS, _CMD_VARIABLE, _NOT_ALIKE))
    return None if differs or harmless(word) != word else f'"{word}"'


def _quoted(word: str, shell: Shell) -> str:
    if _BARE.fullmatch(word):
        return word
    if shell == "posix":
        return _for_posix(word)
    if _BARE.fullmatch(word.replace("\\", "/")):
        return word
    if shell == "powershell" and (_POWERSHELL_SIGNS.search(word) or harmless(word) != word):
        escaped = _POWERSHELL_SIGNS.sub(r"`\g<0>", word).replace('"', '""')
        return '"' + "".join(one if harmless(one) == one else f"$([char]{ord(one)})" for one in escaped) + '"'
    if shell == "cmd" and _CMD_VARIABLE.search(word):
        # A caret works only outside the quotes.
        return "^%".join(part and _for_windows(part) for part in word.split("%"))
    return _for_windows(word)


def _for_posix(word: str) -> str:
    if harmless(word) == word:
        # zsh takes =name for the path of a program.
        return shlex.quote(word) if shlex.quote(word) != word or word[0] != "=" else f"'{word}'"
    return "$'" + "".join(one if harmless(one) == one and one not in "\\'!" else _octal(one) for one in word) + "'"


def _octal(character: str) -> str:
    errors = "surrogateescape" if "\udc80" <= character <= "\udcff" else "surrogatepass"
    return "".join(f"\\{byte:03o}" for byte in character.encode(errors=errors))


def _for_windows(word: str) -> str:
    """Backslashes count double before a quote. A doubled quote, unlike an escaped one, keeps cmd.exe within quotes."""
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", harmless(word)).replace('"', '""') + '"'
