"""Running `pnp` as a user would."""

import json
import shlex

from click.testing import CliRunner

from pnp.cli import main


def pnp(line, status=0, **runner):
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False, **runner)
    assert result.exit_code == status, result.output
    return result


def prose(line, status=0):
    """Standard output, with its wrapping undone."""
    return " ".join(pnp(line, status).stdout.split())


def data(line, status=0):
    return json.loads(pnp(f"{line} --json", status).stdout)


def refusal(line):
    result = pnp(line, 2)
    assert not result.stdout
    return result.stderr


def widest(text):
    """Commands are left whole, so that they can be pasted."""
    return max(len(line) for line in text.splitlines() if not line.lstrip().startswith("pnp "))
