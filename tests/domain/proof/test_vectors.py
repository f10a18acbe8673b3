"""docs/export.md, followed with hashlib, hmac and nacl alone, and then held against the code."""

import hashlib
import hmac
import json
from collections import Counter
from itertools import count

from nacl.signing import SigningKey, VerifyKey

from domain.chance import chance_key, draw_value, seed_hash
from domain.commits import GENESIS, chain_hash, salted_hash
from domain.proof.report import fingerprint
from domain.receipts import Receipt
from services.signing import signature_holds
from tests.support.vectors import VECTORS

SEED = bytes.fromhex(VECTORS["seed"])


def sha256(data):
    return hashlib.sha256(data).digest()


def mac(key, message):
    return hmac.digest(key, message, "sha256")


def key_of(seed, nonces):
    return mac(seed, b"chance\n" + b"".join(sha256(nonce.encode()) for nonce in nonces))


def draw(key, source, index, bound):
    for attempt in count():
        n = int.from_bytes(mac(key, f"{source}\n{index}\n{attempt}".encode())[:8], "big")
        if n < 2**64 - 2**64 % bound:
            return attempt, n % bound
    raise AssertionError


def salt_of(seed, seq):
    return mac(seed, f"salt\n{seq}".encode())


def text_hash(name):
    return sha256(f"{name['salt']}\n{name['text']}".encode()).hex()


def statement(receipt):
    return "meadhall receipt\n{table}\n{seq}\n{hash}".format(**receipt).encode()


def test_the_chain_vectors():
    assert sha256(SEED).hex() == VECTORS["seed_hash"]
    hash = bytes(32)
    for link in VECTORS["chain"]:
        salt = salt_of(SEED, link["seq"])
        hash = sha256(hash + salt + link["bytes"].encode())
        assert (salt.hex(), hash.hex()) == (link["salt"], link["hash"])
    assert hash.hex() == VECTORS["receipt"]["hash"]


def test_the_chance_vectors():
    key = key_of(SEED, VECTORS["nonces"])
    assert key.hex() == VECTORS["chance_key"]
    assert key_of(SEED, []).hex() == VECTORS["chance_key_without_nonces"]
    for each in VECTORS["draws"]:
        drawn = draw(key, each["source"], each["index"], int(each["bound"]))
        assert drawn == (each["attempt"], int(each["value"]))
    assert any(each["attempt"] for each in VECTORS["draws"])


def test_the_text_vector():
    assert text_hash(VECTORS["text"]) == VECTORS["text"]["text_hash"]


def test_the_receipt_vector():
    key, receipt = SigningKey(bytes.fromhex(VECTORS["secret_key"])), VECTORS["receipt"]
    assert bytes(key.verify_key).hex() == VECTORS["public_key"]
    assert sha256(bytes(key.verify_key))[:16].hex(" ", 2) == VECTORS["fingerprint"]
    assert key.sign(statement(receipt)).signature.hex() == receipt["signature"]


def test_the_code_gives_every_vector():
    key, text, hash = chance_key(SEED, VECTORS["nonces"]), VECTORS["text"], GENESIS
    assert (seed_hash(SEED), key.hex()) == (VECTORS["seed_hash"], VECTORS["chance_key"])
    assert chance_key(SEED, ()).hex() == VECTORS["chance_key_without_nonces"]
    for each in VECTORS["draws"]:
        value = draw_value(key, each["source"], each["index"], int(each["bound"]))
        assert value == int(each["value"])
    for link in VECTORS["chain"]:
        hash = chain_hash(hash, SEED, link["seq"], link["bytes"].encode())
        assert hash == link["hash"]
    assert salted_hash(text["salt"], text["text"]) == text["text_hash"]
    assert fingerprint(VECTORS["public_key"]) == VECTORS["fingerprint"]
    assert Receipt(**VECTORS["receipt"]).is_signed_by(VECTORS["public_key"], signature_holds)


def test_a_real_export_is_as_the_page_says(game):
    header, pack, *lines, seal = game.export().splitlines()
    header, seal = json.loads(header), json.loads(seal)["seal"]
    seed, opened = bytes.fromhex(header["seed"]), json.loads(lines[0][84:-1])["events"][0]
    assert (opened["seed_hash"], opened["pack"]) == (sha256(seed).hex(), sha256(pack[8:-1]).hex())
    hash, nonces, drawn = bytes(32), [], Counter()
    for seq, line in enumerate(lines, start=1):
        hash, commit = sha256(hash + salt_of(seed, seq) + line[84:-1]), json.loads(line[84:-1])
        assert line[9:73].decode() == hash.hex()
        for event in commit["events"]:
            if event["type"] == "seat_taken":
                assert event["text_hash"] == text_hash(header["texts"][str(seq)])
                nonces.append(event["nonce"]["value"])
        for source, index, bound, value in commit.get("draws", []):
            assert index == drawn[source]
            assert value == draw(key_of(seed, nonces), source, index, bound)[1]
            drawn[source] += 1
    assert nonces
    assert drawn
    assert (seal["table"], seal["seq"], seal["hash"]) == (opened["table"], len(lines), hash.hex())
    key = VerifyKey(bytes.fromhex(opened["public_key"]))
    key.verify(statement(seal), bytes.fromhex(seal["signature"]))
