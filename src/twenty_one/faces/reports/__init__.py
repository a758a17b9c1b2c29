"""Reports as text for a terminal, and as a page to print."""
