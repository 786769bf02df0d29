"""gettext's own programs, as judges of our catalogs and as writers of other people's."""

import os
import shutil
import subprocess

import pytest


def run_tool(*command):
    if not shutil.which(command[0]):
        assert os.environ.get("CI") != "true", "CI must install gettext."
        pytest.skip("gettext is not installed")
    result = subprocess.run(list(map(str, command)), capture_output=True, stdin=subprocess.DEVNULL, check=False)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result


def assert_msgfmt_accepts(path):
    assert run_tool("msgfmt", "-c", "-o", os.devnull, path).stderr == b""


def write_catalog(path, *headers, body='msgid "Tips"\nmsgstr "Ratschläge"\n'):
    """Each header is one quoted line, just as it is given."""
    lines = "".join(f'"{header}"\n' for header in (*headers, r"Content-Type: text/plain; charset=UTF-8\n"))
    path.write_text(f'msgid ""\nmsgstr ""\n{lines}\n{body}', encoding="utf-8")
    return str(path)
