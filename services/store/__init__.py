"""Redis: the streams that are the truth, and the read models beside them."""
