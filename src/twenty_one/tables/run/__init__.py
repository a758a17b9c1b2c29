"""The run: nine tables, a card up the sleeve, and charms.

`content` is the data, and `hooks` the few ways in which data can act. `play` takes a state and a
move to the next state, with the engine playing the hands.
"""
