"""What the table shows, for any face: buttons, labels, prompts and messages."""
