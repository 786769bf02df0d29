"""Cool Runnings on paper."""
