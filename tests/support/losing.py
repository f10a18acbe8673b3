"""Making a Redis lose its latest writes, as the promotion of a replica that lagged does."""


def copy_of(client, pattern="*"):
    """Copies the matching keys, and gives a function that puts them back as they were."""
    kept = {key: client.dump(key) for key in client.keys(pattern)}

    def put_back():
        with client.pipeline() as at_once:
            at_once.delete(*client.keys(pattern))
            for key, value in kept.items():
                if value is not None:
                    at_once.restore(key, 0, value, replace=True)
            at_once.execute()

    return put_back
