"""The run on the full screen."""
