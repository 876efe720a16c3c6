"""From a file's bytes to its text, out of its MHTML wrapper if it has one."""

import codecs
import email
import email.utils
import re
from datetime import UTC, datetime

from msgspec import Struct

from gamemaster.forums.saved import limits
from gamemaster.forums.saved.model import SavedPageError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Browsers take these labels to mean a larger encoding, or know names that Python does not.
_AS_BROWSERS_READ = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "x-sjis": "cp932",
    "windows-31j": "cp932",
    "euc_kr": "cp949",
    "windows-874": "cp874",
    "iso-8859-8-i": "iso8859-8",
}
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"bplist": "a Safari web archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a rich text document",
}
_DECLARED = re.compile(rb"""<(?:meta|\?xml)\b[^<>]{0,200}?(?:charset|encoding)\s*=\s*["']?([\w:.-]{1,40})""", re.I)
_MIME_HEADER = re.compile(rb"[\w-]+:")
_MULTIPART = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)
_ASCII_SAMPLE = b"<a href='\\u0041+x-'>"
HOW_TO_SAVE = "Open the thread in a browser, press Ctrl+S and save it as a web page (HTML or MHTML)."


class Source(Struct, frozen=True):
    text: str
    address: str = ""
    saved: datetime | None = None
    warnings: tuple[str, ...] = ()


def decode(data: bytes, encoding: str) -> Source:
    """`encoding` is for a file that is not Unicode and declares no encoding that fits."""
    if encoding and not _codec(encoding):
        raise SavedPageError(f"“{encoding}” is not an encoding of web pages. Try one like windows-1251.")
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise SavedPageError(f"This is {kind}, not a forum page. {HOW_TO_SAVE}")
    data = _narrowed(data).removeprefix(codecs.BOM_UTF8).lstrip()
    if _MIME_HEADER.match(data) and _MULTIPART.search(data[:8192]):
        return _unwrap(data, encoding)
    text, warnings = _text(data, "", encoding)
    return Source(text, warnings=warnings)


def _narrowed(data: bytes) -> bytes:
    """UTF-16 and UTF-32 as UTF-8, so that the rest can look for ASCII."""
    wide = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "")
    for first, name in enumerate(("utf-16-be", "utf-16-le")):
        if not wide and data[first:400:2].count(0) > len(data[:400]) / 4:
            wide = name
    return data.decode(wide, errors="replace").encode() if wide else data


def _unwrap(data: bytes, encoding: str) -> Source:
    if data.count(b"\n--") > limits.MHTML_PARTS:
        raise SavedPageError(f"This MHTML file has over {limits.MHTML_PARTS:,} parts. Save the page as “HTML only”.")
    try:
        archive = email.message_from_bytes(data)
        part = next((part for part in archive.walk() if part.get_content_type() == "text/html"), None)
    except RecursionError:
        part = None
    payload = part.get_payload(decode=True) if part else None
    if part is None or not isinstance(payload, bytes):
        raise SavedPageError(f"This MHTML file holds no page. {HOW_TO_SAVE}")
    text, warnings = _text(_narrowed(payload), part.get_content_charset(""), encoding)
    return Source(text, str(part.get("Content-Location", "")), _date(str(archive.get("Date", ""))), warnings)


def _date(header: str) -> datetime | None:
    try:
        saved = email.utils.parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return saved if saved.tzinfo else saved.replace(tzinfo=UTC)  # "-0000"


def _text(data: bytes, label: str, fallback: str) -> tuple[str, tuple[str, ...]]:
    # Text that is valid UTF-8 is so by no accident, whatever it declares: editors re-save without mending the label.
    as_utf8 = data.decode(errors="replace")
    broken = as_utf8.count("\ufffd") - data.count("\ufffd".encode())
    if not broken and b"\x1b$" not in data:  # ISO-2022 is all ASCII
        return as_utf8, ()
    sound = len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore")) - broken
    if broken and sound > 4 * broken:
        return as_utf8, ("A few characters of the file are damaged, and show as “\ufffd”.",)
    declared = _DECLARED.search(data[:65536])
    for codec in map(_codec, (label, declared[1].decode() if declared else "", fallback)):
        if codec and codec != "utf-8":
            return data.decode(codec, errors="replace"), ()
    warning = "The file's encoding is missing or wrong, so it was read as Western. If names look wrong, give it."
    return data.decode("cp1252", errors="replace"), (warning,)


def _codec(label: str) -> str:
    """Python's name for the encoding, or nothing if no page could be in it."""
    try:
        name = codecs.lookup(_AS_BROWSERS_READ.get(label.lower(), label)).name
        keeps_ascii = _ASCII_SAMPLE.decode(name, errors="replace") == _ASCII_SAMPLE.decode()
    except (LookupError, ValueError):
        return ""
    return _AS_BROWSERS_READ.get(name, name) if keeps_ascii else ""
