"""Web Push: a notice encrypted for one browser (RFC 8291), and signed as ours (RFC 8292)."""

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from yarl import URL

from services.notices.contact import PushKeys
from services.notices.egress import Post
from services.notices.notice import Notice
from services.notices.seal import Seal
from services.play.errors import Malformed

KEEP_SECONDS = 24 * 3600
"""How long a push service holds a notice for a browser that is away."""
_SIGNED_SECONDS = 12 * 3600
_BODY_LETTERS = 600
"""At four bytes each, they still fit a push of 4 KB."""
_CURVE = ec.SECP256R1()


class Pusher:
    def __init__(self, seal: Seal) -> None:
        secret = int.from_bytes(seal.derive("vapid")[:31]) + 1  # below the curve's order
        key = ec.derive_private_key(secret, _CURVE)
        self._vapid = Vapid(key, {"no-strict": True})
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)

    def post(self, endpoint: str, keys: PushKeys, notice: Notice, sender: str, now: int) -> Post:
        """`sender` is where the push service can reach the operator."""
        body = "\n".join(item.text for item in notice.items)[:_BODY_LETTERS]
        shown = {"title": notice.title, "body": body, "url": notice.url, "tag": notice.tag}
        sealed = http_ece.encrypt(
            msgspec.json.encode(shown),
            private_key=ec.generate_private_key(_CURVE),
            dh=b64urldecode(keys.p256dh.encode()),
            auth_secret=b64urldecode(keys.auth.encode()),
        )
        audience, expires = str(URL(endpoint).origin()), now // 1000 + _SIGNED_SECONDS
        headers = {
            **self._vapid.sign({"aud": audience, "sub": sender, "exp": expires}),
            "Content-Type": "application/octet-stream",
            "Content-Encoding": "aes128gcm",
            "TTL": str(KEEP_SECONDS),
            "Urgency": "high",
        }
        return Post(endpoint, headers, sealed)


def check_subscription(endpoint: str, keys: PushKeys | None) -> None:
    """Raises `Malformed` unless a notice could be encrypted and signed for it."""
    try:
        if keys and ":" not in (URL(endpoint).raw_host or ""):
            point, auth = (b64urldecode(key.encode()) for key in (keys.p256dh, keys.auth))
            ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)
            if (len(point), len(auth)) == (65, 16):
                return
    except ValueError:
        pass
    raise Malformed("A push contact needs the endpoint and the `keys` of a browser's subscription.")
