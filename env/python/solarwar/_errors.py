class ServerError(RuntimeError):
    """The server failed, went away or had no room. What the caller got wrong is a ValueError instead."""
