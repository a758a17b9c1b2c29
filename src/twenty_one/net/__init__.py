"""Play over sockets. docs/protocol.md specifies it."""
