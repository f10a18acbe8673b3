import pytest

from services.gateway.live.outlet import text_frame


@pytest.mark.parametrize(
    ("size", "header"),
    [
        (5, "8105"),
        (125, "817d"),
        (126, "817e007e"),
        (65_535, "817effff"),
        (65_536, "817f0000000000010000"),
    ],
)
def test_a_frames_header_is_as_rfc_6455_says(size, header):
    assert text_frame(b"x" * size) == bytes.fromhex(header) + b"x" * size
