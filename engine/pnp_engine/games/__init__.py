"""Each game's options, compiled rules and bots, and the registry of them."""
