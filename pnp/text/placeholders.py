"""What each placeholder stands for, as catalogs tell translators."""

NOTES = {}
