"""Designing a variant in a form: what the form shows, what its controls do to the file, and what follows."""
