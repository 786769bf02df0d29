import json

from pnp_engine import records


def replayed(record):
    """The finished table of a record that has been through JSON."""
    record = json.loads(json.dumps(record))
    _, table = records.restart(record)
    for move in records.decisions(table, record):
        table.apply(move)
    return table
