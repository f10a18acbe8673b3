"""All I/O: the gateway, the workers, the store and the command line."""
