"""How a failure inside a command ends it."""

import pytest

from pnp.cli.console import reported


def test_ctrl_c_counts_as_such_where_python_wraps_it(capsys):
    with pytest.raises(SystemExit) as ended, reported():
        raise RuntimeError("Error calling __set_name__") from KeyboardInterrupt()
    assert ended.value.code == 130 and "Stopped." in capsys.readouterr().err

    with pytest.raises(RuntimeError), reported():
        raise RuntimeError("a bug") from KeyError()
