"""Turns a file's bytes into text. Records, roll logs and system files are all decoded here."""

import codecs
import io
import math
import re
from collections.abc import Iterator

LONGEST_LINE = 1000
LARGEST_FILE = 64 * 1024 * 1024
TOO_LARGE = "The record is over the limit of 64 MB."
TOO_LONG = f"The line is over the limit of {LONGEST_LINE:,} characters."

_CHUNK = 64 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


class Unreadable(ValueError):
    """A line of a record cannot be read. The message gives its number and the cause."""

    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


def encoding_of(data: bytes) -> str:
    """The encoding of these bytes. Any bytes have one, because they are always valid Latin-1."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # The library's own ranking is made for prose, and takes a short list of numbers for Chinese.
    return min(matches, key=lambda match: len(re.sub(r"[\t-~]+", "", str(match)[:_CHUNK]))).encoding


def decode(data: bytes) -> str:
    """The text of a whole file, without its byte-order mark."""
    return data.decode(encoding_of(data)).removeprefix("\ufeff")


def read_lines(stream: io.BufferedIOBase, live: bool = False) -> Iterator[str]:
    """Yield a record's lines without their endings, in memory that does not grow with the file.

    The first chunk decides the encoding, and later bytes that do not fit it become U+FFFD. A `live` stream
    yields each line as soon as it is complete, and may be of any size. A line of it that is too long is cut
    just past the limit, for the caller to refuse.
    """
    chunk = stream.read1(_CHUNK) if live else stream.read(_CHUNK)
    characters = codecs.getincrementaldecoder(encoding_of(chunk))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    size, count, rest = 0, 0, ""
    while chunk:
        size += len(chunk)
        if size > LARGEST_FILE and not live:
            raise Unreadable(count + 1, TOO_LARGE)
        *lines, rest = (rest + decoder.decode(chunk)).split("\n")
        yield from lines
        count += len(lines)
        if len(rest) > LONGEST_LINE and not live:
            raise Unreadable(count + 1, TOO_LONG)
        rest = rest[: LONGEST_LINE + 1]
        chunk = stream.read1(_CHUNK)
    if rest := rest + decoder.decode(b"", final=True):
        yield rest.removesuffix("\n")
