"""The full-screen table. It shows views and sends commands, and holds no rule."""
