"""The client, which reconnects by itself and trusts nothing that it is sent."""
