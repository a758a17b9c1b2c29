"""The ways in to a server: a program, nc or telnet, and a browser."""
