"""Plays games and judges them. Private to Pressplay: the public API is in `pnp`."""
