"""What people read. A reason comes with the result, and an amount with the question."""
