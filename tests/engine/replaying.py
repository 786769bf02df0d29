import json

from pnp_engine.core import records
from pnp_engine.games.registry import GAMES
from tests.engine.open_table import opened


def replayed(record):
    """The finished table of a record that has been through JSON."""
    record = json.loads(json.dumps(record))
    _, table = records.restart(record, GAMES)
    for move in records.decisions(table, record):
        table.apply(move)
    return opened(table)
