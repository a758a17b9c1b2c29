"""What people type and read: parsing, and the wording that every face shares.

It decides nothing. A reason comes with the result, and an amount with the question.
"""
