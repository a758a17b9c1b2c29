"""The face for a browser. Python decides all that is shown, and `static/` only draws it."""
