"""The run with no face: what is typed and pressed, what is shown, and in what words."""
