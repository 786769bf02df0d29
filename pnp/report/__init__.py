"""Verdicts, comparisons and sweeps, as people read them: in the terminal and as one HTML file."""
