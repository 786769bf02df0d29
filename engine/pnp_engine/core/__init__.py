"""What every game and every layer shares: options, messages, tables and records. Never imports numba."""
