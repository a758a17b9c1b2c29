"""What all faces share: the controller, and the one list of actions.

A face turns input into actions and shows what the controller gives it. It decides nothing itself.
"""
