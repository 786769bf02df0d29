"""How the check does on the labelled cases, and whether its remedies hold.

Run: python -m tests.benchmarks.verdicts [SEED ...]
"""

import sys
from collections import Counter

from pnp import check
from tests.engine.verdict_cases import CASES, variant_of


def main(seeds):
    for seed in seeds:
        counts, remedies = Counter(), Counter()
        for case in CASES:
            result = check(variant_of(case), seed=seed)
            counts[case["expected"], result.verdict] += 1
            line = f"seed {seed}, {case['expected']} {case['name']}: {result.verdict}"
            if result.verdict == "fail" and seed == seeds[0]:
                mended = result.remedy and check(variant_of(case, result.as_json()["remedy"]), seed=seed).verdict
                remedies[mended or "none found"] += 1
                line += f"; with {' '.join(result.remedy_sets)}: {mended}" if mended else "; no remedy"
            print(line, flush=True)
        print(
            f"Seed {seed}:", ", ".join(f"{count} {label} {level}" for (label, level), count in sorted(counts.items()))
        )
        if remedies:
            print("With their remedies:", ", ".join(f"{count} {level}" for level, count in remedies.items()))


if __name__ == "__main__":
    main([int(seed) for seed in sys.argv[1:]] or [1, 2, 3])
