"""E-mail addresses and IP addresses."""

import ipaddress
import re
from collections.abc import Iterator
from contextlib import suppress

from tiergate_privacy.spans import Span, words_before

_AT = r"@|%40| ?[\[({] ?at ?[\])}] ?"
_DOT = r"\.| ?[\[({] ?dot ?[\])}] ?| dot "
# It starts from the @, since a search for the name before it would try every word.
_DOMAIN = re.compile(
    rf"(?:{_AT}| @ "
    rf"| at (?=[\w-]{{1,63}} dot ))(?:[^\W_][\w-]{{0,62}}+(?:{_DOT})){{1,6}}(?P<last>[^\W\d_]{{2,24}}+)(?![0-9])",
    re.IGNORECASE,
)
_NAME_BACKWARDS = re.compile(r"(?:[\w.%+'-]| tod ){1,64}")
_LOGIN = re.compile(r"(?:://[^/\s?&\"',]*|\b(?:ssh|scp|sftp)(?: -\S+(?: \S+)?)* [\w.-]+)$")
_FILE_ENDINGS = frozenset({"png", "jpg", "jpeg", "gif", "svg", "webp", "js", "css", "json", "service", "ts", "tsx"})
_VERSION_4 = re.compile(r"(?<![A-Za-z0-9_.])[0-9]{1,3}(?:(?:\.|\[\.\])[0-9]{1,3}){3}(?![A-Za-z0-9]|\.[0-9])")
_VERSION_6 = re.compile(r"(?<![A-Za-z0-9])(?:[0-9A-Fa-f]{1,4}::?){2,7}[0-9A-Fa-f]{1,4}(?![A-Za-z0-9]|:[0-9A-Fa-f])")
_NUMBERING = re.compile(
    r"(?:(?:versions?|\b(?:ver|v|release|build|firmware|driver|update[ds]?|upgraded?|patch|section|clause|chapter|oid))"
    r"\b(?:\W{1,3}(?:is|to|from|number|of|and|or|[0-9.]{7,15})\b){0,3}\W{0,6}|[=>~]=|(?:chrome|safari|firefox|edge?)/)$"
)


def emails_in(text: str) -> Iterator[Span]:
    for found in _DOMAIN.finditer(text):
        before = text[max(found.start() - 80, 0) : found.start()]
        if not (name := _NAME_BACKWARDS.match(before[::-1])) or found["last"].lower() in _FILE_ENDINGS:
            continue
        local = name[0][::-1].lstrip(".'-")
        is_login = local == "git" or _LOGIN.search(before)
        if any(map(str.isalnum, local)) and not is_login:
            yield Span(found.start() - len(local), found.end(), "email", "e-mail address")


def _is_someones(written: str) -> bool:
    """Loopback, masks and the like are the same on every machine."""
    with suppress(ValueError):
        address = ipaddress.ip_address(re.sub(r"\b0+(?=[0-9])", "", written.replace("[.]", ".")))
        return not (address.is_loopback or address.is_unspecified or written.startswith("255.255."))
    return False


def ips_in(text: str) -> Iterator[Span]:
    for found in _VERSION_4.finditer(text):
        lead = words_before(text, found.start())
        if _is_someones(found[0]) and (re.search(r"\bip\b", lead) or not _NUMBERING.search(lead)):
            yield Span(*found.span(), "ip", "IP address")
    for found in _VERSION_6.finditer(text):
        if re.search("[0-9]", found[0]) and len(found[0]) > 9 and _is_someones(found[0]):
            yield Span(*found.span(), "ip", "IP address")
