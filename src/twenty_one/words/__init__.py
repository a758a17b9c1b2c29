"""What people type and read: parsing, and the wording that every face shares."""
