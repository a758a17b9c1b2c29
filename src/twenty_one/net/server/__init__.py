"""The server: apply, save, commit, send. Nothing slow runs on its loop."""
