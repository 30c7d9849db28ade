"""Large JSON as compressed text. It is text, and not a blob, so that the undo journal's JSON can hold it."""

import base64
import zlib

_MOST_BYTES = 256_000_000  # unpacked; a small file must not be able to fill the memory


def pack(json: bytes) -> str:
    return base64.b64encode(zlib.compress(json, level=6)).decode()


def unpack(text: str) -> bytes:
    """Returns the JSON again, or raises ValueError."""
    unpacker = zlib.decompressobj()
    try:
        json = unpacker.decompress(base64.b64decode(text), _MOST_BYTES)
    except zlib.error as error:
        raise ValueError("it cannot be unpacked") from error
    if not unpacker.eof:
        raise ValueError("it is cut short, or too large")
    return json
