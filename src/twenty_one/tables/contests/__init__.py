"""The ways to compete. Each has an `Entry`, which finds or starts it, and a `Contest`."""
