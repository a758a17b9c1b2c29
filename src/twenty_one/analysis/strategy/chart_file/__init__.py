"""Charts in files: written cleanly, and read as people keep them.

Whatever is assumed is said, and whatever could mean two things is refused with the cause.
"""
