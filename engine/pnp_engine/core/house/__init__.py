"""House rules and special cards: the grammar that all games share."""
