"""What the commands do, as functions. `pnp` exports the public ones."""
