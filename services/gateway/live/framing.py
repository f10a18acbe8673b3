"""WebSocket frames made here, so that one for a thousand watchers is made once."""


def text_frame(message: bytes) -> bytes:
    """Whole, unmasked and uncompressed, as a server sends it (RFC 6455, section 5.2)."""
    if (size := len(message)) < 126:
        return b"\x81%c%b" % (size, message)
    if size < 65_536:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), message)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), message)
