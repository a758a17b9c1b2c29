"""Play over sockets: the protocol, the server and the client. docs/protocol.md specifies it.

The server sends nothing before it is committed, and to each guest only what its features allow.
Nothing slow runs on its loop. Neither end trusts what the other sends.
"""
