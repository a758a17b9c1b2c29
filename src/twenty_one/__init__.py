"""Blackjack for the terminal. The names in `__all__` are the public API."""

from twenty_one.api import open_table
from twenty_one.engine.commands import Command, Question
from twenty_one.errors import Refusal
from twenty_one.tables.view import Update, View

__version__ = "2.0.0"
__all__ = ["Command", "Question", "Refusal", "Update", "View", "open_table"]
