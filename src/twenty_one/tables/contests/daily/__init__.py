"""Twenty hands that are the same for everyone on a date."""
