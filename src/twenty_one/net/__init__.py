"""Play over sockets: the protocol, the server and the client. docs/protocol.md specifies it."""
