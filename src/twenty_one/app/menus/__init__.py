"""Everything away from the felt, as conversations.

A conversation is a coroutine that awaits the requests of `requests.py`. A face steps it with
`send`, and answers each request in its own way. No event loop is needed.
"""
