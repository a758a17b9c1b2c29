"""The rules of blackjack: a state and a command give a new state and events."""
