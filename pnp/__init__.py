"""Pressplay: test a house rule by self-play, then print it."""
