"""The HTTP API. `codec`, `operations` and `problems` also serve the command line: no Flask."""
