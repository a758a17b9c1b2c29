"""The terminal, lines and the web. A face turns input into actions, and draws what it is given."""
