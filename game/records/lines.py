"""A record's bytes as lines, however an editor saved them, in memory that does not grow with the file."""

import codecs
import io
from collections.abc import Iterator

LONGEST_LINE = 1000
LARGEST_FILE = 64 * 1024 * 1024
TOO_LARGE = "The record is over the limit of 64 MB."
TOO_LONG = f"The line is over the limit of {LONGEST_LINE:,} characters."

_CHUNK = 64 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Unreadable(ValueError):
    """A record cannot be read past a line. The message gives its number and the cause."""

    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


def encoding_of(head: bytes) -> str:
    """Tell the encoding by its byte-order mark, or else by the zero half of a UTF-16 letter."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if 0 in head[:2]:
        return "utf-16-le" if head[0] else "utf-16-be"
    return "utf-8-sig"


def read_lines(stream: io.BufferedIOBase, live: bool = False) -> Iterator[str]:
    """Yield the lines, without their endings. Bytes that are not text become U+FFFD.

    From a `live` stream each line comes as soon as it is whole, and there is no limit but the line's: one
    that is too long is cut just past it, for the caller to refuse.
    """
    chunk = _head(stream) if live else stream.read(4)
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


def _head(stream: io.BufferedIOBase) -> bytes:
    """Enough bytes to tell the encoding by, without waiting past the end of a line."""
    head = b""
    while len(head) < 4 and b"\n" not in head and (more := stream.read1(4)):
        head += more
    return head
