"""Notes the bundled variants' minutes for the first page. Run: python -m tests.variant.regenerate_minutes"""

import json

from pnp.jobs.checking import check, usual_minutes
from pnp.jobs.showcase import MINUTES
from pnp.variant.finding import bundled_names


def measured():
    return {name: usual_minutes(check(name)) for name in bundled_names()}


if __name__ == "__main__":
    MINUTES.write_text(json.dumps(measured(), indent=2) + "\n", encoding="utf-8")
