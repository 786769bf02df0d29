"""Cool Runnings: a race of melting ice cubes."""
