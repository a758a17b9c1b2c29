"""Reports as Rich renderables, for the command line and the full screen alike."""
