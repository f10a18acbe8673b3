"""Ed25519, for receipts."""

from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey


class ServerKey:
    def __init__(self, secret: bytes) -> None:
        self._key = SigningKey(secret)
        self.public_key = bytes(self._key.verify_key).hex()

    def sign(self, message: bytes) -> str:
        return self._key.sign(message).signature.hex()


def signature_holds(public_key: str, message: bytes, signature: str) -> bool:
    try:
        VerifyKey(bytes.fromhex(public_key)).verify(message, bytes.fromhex(signature))
    except (CryptoError, ValueError):
        return False
    return True
