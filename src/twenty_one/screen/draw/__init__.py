"""A scene and a size give rows of styled text. Nothing here knows of Textual."""
