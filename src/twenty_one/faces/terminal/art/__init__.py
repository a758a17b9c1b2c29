"""Cards, chips, letters and plots, painted on a grid of cells. Nothing here knows of Textual."""
