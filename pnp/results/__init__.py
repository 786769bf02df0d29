"""What checks, comparisons, sweeps and designs find, as plain values that can be pickled."""
