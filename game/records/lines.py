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


def _encoding(head: bytes) -> str:
    """Tell the encoding by its byte-order mark, or else by the zero half of a UTF-16 letter."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if 0 in head[:2]:
        return "utf-16-le" if head[0] else "utf-16-be"
    return "utf-8-sig"


def read_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Yield the lines, without their endings. Bytes that are not text become U+FFFD."""
    chunk = stream.read(4)
    characters = codecs.getincrementaldecoder(_encoding(chunk))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    size, count, rest = 0, 0, ""
    while chunk:
        size += len(chunk)
        if size > LARGEST_FILE:
            raise Unreadable(count + 1, TOO_LARGE)
        *lines, rest = (rest + decoder.decode(chunk)).split("\n")
        yield from lines
        count += len(lines)
        if len(rest) > LONGEST_LINE:
            raise Unreadable(count + 1, TOO_LONG)
        chunk = stream.read1(_CHUNK)
    if rest := rest + decoder.decode(b"", final=True):
        yield rest.removesuffix("\n")
