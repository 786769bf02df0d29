"""What shells make of a command line: real POSIX ones, and models of the two on Windows."""

import os
import re
import subprocess


def in_posix_shell(line, shell="bash"):
    """The words that `pnp` gets."""
    script = f"pnp() {{ printf '%s\\0' \"$@\"; }}\n{line}\n"
    done = subprocess.run([shell], input=script.encode(), capture_output=True, check=True)
    return [os.fsdecode(word) for word in done.stdout.split(b"\0")[:-1]]


def in_cmd(line):
    """It fills in variables, acts on signs outside quotes, and leaves the splitting to the C runtime."""
    line = re.sub(r"%(\w+)%", "expanded", line)
    kept, quoted, letters = "", False, iter(line)
    for letter in letters:
        quoted ^= letter == '"'
        assert quoted or letter not in "&|<>()", line
        kept += next(letters) if letter == "^" and not quoted else letter
    return _in_c_runtime(kept)[1:]


def _in_c_runtime(line):
    words, word, quoted = [], None, False
    while line:
        if quote := re.match(r'(\\*)"', line):
            pairs, is_escaped = divmod(len(quote[1]), 2)
            word, line = (word or "") + "\\" * pairs, line[quote.end() :]
            if is_escaped or (quoted and line.startswith('"')):
                word, line = word + '"', line if is_escaped else line[1:]
            else:
                quoted = not quoted
        elif line[0] == " " and not quoted:
            words, word, line = [*words, word], None, line[1:]
        else:
            word, line = (word or "") + line[0], line[1:]
    return [one for one in (*words, word) if one is not None]


def in_powershell(line):
    """Only bare words and double quotes. Whatever it would run or fill in fails."""

    def unescaped(found):
        assert found[0] not in ("$", "“", "”", "„"), line
        return chr(int(found[1])) if found[1] else found[0][-1]

    words = []
    for word in re.findall(r'"(?:`.|""|[^"`])*"(?= |$)|\S+', line):
        if word.startswith('"'):
            words.append(re.sub(r'\$\(\[char\](\d+)\)|`.|""|[$“”„]', unescaped, word[1:-1]))
        else:
            assert not re.search(r"""[$`'"(){};&|<>#]|^@|^-[^-].*\.""", word), line
            words.append(word)
    return words[1:]
