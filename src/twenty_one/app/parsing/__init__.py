"""What people type. Whatever could mean two things is refused, with the cause."""
