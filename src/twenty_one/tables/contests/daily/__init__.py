"""The daily deal: twenty hands that are the same for everyone on a given date."""
