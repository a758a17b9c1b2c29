"""The server. It applies a command, saves, commits, then sends. Nothing slow runs on its loop."""
