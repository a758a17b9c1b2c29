"""The flow of a drill or an exam, a question at a time."""
