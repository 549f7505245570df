"""Cards, IBANs, social security numbers and phone numbers, told from other numbers by their checksums and labels."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from stdnum import iban, luhn, numdb
from stdnum.ch import ssn as swiss
from stdnum.fr import nir as french
from stdnum.us import ssn as american

from tiergate_privacy.labels import OTHER, label_before
from tiergate_privacy.spans import Span

MOST_GROUPS = 8
# Digits with single separators, not in the middle of a word or a price.
_RUN = re.compile(
    r"(?<![A-Za-z0-9$€£])(?:\((?=\+?[0-9 ]{1,6}\)))?(?:\+ ?\(?)?"
    r"[0-9]++(?:(?:\)[ .-]?\(?| - | ?\(|  |[ ./-])[0-9]++)*+"
)
_GROUP = re.compile("[0-9]+")
_IN_A_WORD = re.compile(r"(?!x[0-9]|ext)[A-Za-z%]")
_GAP = re.compile(r"[ /]+|(?<=[0-9]{13})-|-(?=[0-9]{13})")
_ISSUED = re.compile(
    r"4(?:\d{12}|\d{15}|\d{18})|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3(?:0[0-5]|[689]\d)\d{11,13}|35\d{14,17}"
    r"|6(?:011|[2457]\d\d|0\d\d)\d{12,15}|(?:2131|1800)\d{11}|(?:5018|5020|5038|5893|6304|6759|676[123]|0604)\d{8,15}"
)
_SSN = re.compile(r"\d{3}([ .-])\d\d\1\d{4}")
_NORTH_AMERICAN = re.compile(r"(?:(?:00)?1[ .-]?)?(?:\(\d{3}\)[ .-]?|\d{3}[ .-])\d{3}[ .-]\d{4}")
_NOT_A_PHONE = re.compile(
    r"(?:\d\d?[./-]\d\d?[./-]\d{2,4}|\d{4}[./-]\d\d?[./-]\d\d?)(?: .*)?|(?:19|20)\d\d ?- ?(?:19|20)\d\d|\d+\.\d+"
    r"|\d{1,3}(?:\.\d{1,3}){3}|\d{5}-\d{4}|\+?\d{1,3}(?:\.\d{3})+|0?[0-2]\d[0-5]\d ?- ?[0-2]\d[0-5]\d"
)
# Where a number that begins with 0 may be dialled as it is written.
_REGIONS = ("DE", "GB", "FR", "IT", "NL", "AU", "IN", "JP", "SE", "CH", "BE", "ZA")
_IBAN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{2} ?[0-9]{2}")


def _is_card(written: str, digits: str, label: str | None) -> bool:
    sizes = list(map(len, _GROUP.findall(written)))
    if not 12 <= len(digits) <= 19 or label == OTHER or len(set(digits)) < 2 or re.search("[+(/]", written):
        return False
    in_fours = sizes == [4] * 4 and not re.fullmatch(r"(?:(?:19|20)\d\d)+", digits)
    grouped = min(sizes[:-1], default=4) >= 4 and not (sizes[1:] and sizes[0] != 4 and sizes[0] != sizes[1])
    return bool(label == "card" or (grouped and (in_fours or _ISSUED.fullmatch(digits)))) and luhn.is_valid(digits)


def _is_ssn(written: str, digits: str, label: str | None) -> bool:
    if len(digits) == 9 and (label == "ssn" or (label != OTHER and _SSN.fullmatch(written))):
        return american.is_valid(digits)
    if len(digits) == 13 and (label == "ssn" or written.startswith("756.")):
        return swiss.is_valid(digits)
    return len(digits) == 15 and (label == "ssn" or written[1] == " ") and french.is_valid(digits)


@lru_cache(maxsize=4096)
def _can_be_dialled(number: str) -> bool:
    import phonenumbers  # Slow to import, and masking does not need it.

    try:
        if number.startswith("+"):
            reason = phonenumbers.is_possible_number_with_reason(phonenumbers.parse(number))
            return reason == phonenumbers.ValidationResult.IS_POSSIBLE
        return any(phonenumbers.is_valid_number(phonenumbers.parse(number, region)) for region in _REGIONS)
    except phonenumbers.NumberParseException:
        return False


def _is_phone(written: str, digits: str, label: str | None) -> bool:
    if not 7 <= len(digits) <= 16 or _NOT_A_PHONE.fullmatch(written):
        return False
    if label == "phone":
        return True
    if "+" in written:
        return _can_be_dialled(f"+{digits}")
    if label is not None or len(digits) < 9 or written == digits:
        return False
    abroad = digits.startswith("00") and _can_be_dialled(f"+{digits[2:]}")
    return bool(abroad or _NORTH_AMERICAN.fullmatch(written)) or (digits[0] == "0" and _can_be_dialled(digits))


_KINDS = {
    "card": (_is_card, "card number"),
    "ssn": (_is_ssn, "social security number"),
    "phone": (_is_phone, "phone number"),
}


def _pieces(text: str, run: re.Match[str]) -> Iterator[tuple[int, int]]:
    """The run, and its parts between gaps: a card may have its expiry date after it, or another card."""
    edges = [run.start(), *(gap.end() for gap in _GAP.finditer(text, *run.span())), run.end() + 1]
    for at, start in enumerate(edges[:-1]):
        for end in reversed(edges[at + 1 : at + MOST_GROUPS + 1]):
            if 7 <= end - 1 - start <= 30:
                yield start, start + len(text[start : end - 1].rstrip(" -/"))


def _stands_out(kind: str, written: str, digits: str, *, opens: bool) -> bool:
    """For a part of a run. Any stretch of a table could pass for a phone number, and one in ten for a card."""
    if kind == "card":
        return opens or bool(_ISSUED.fullmatch(digits))
    return bool((_SSN if kind == "ssn" else _NORTH_AMERICAN).fullmatch(written))


def numbers_in(text: str, kinds: Collection[str], *, whatever_its_label: bool = False) -> Iterator[Span]:
    """`text` is `plain`. A label such as "order" clears a number, unless it is wanted `whatever_its_label`."""
    wanted, done = [(kind, *_KINDS[kind]) for kind in _KINDS if kind in kinds], 0
    for run in _RUN.finditer(text) if wanted else ():
        if run.end() - run.start() < 7 or (_IN_A_WORD.match(text, run.end()) and " " not in run[0]):
            continue
        label = label_before(text, run.start())
        label = None if whatever_its_label and label == OTHER else label
        for start, end in _pieces(text, run):
            if start < done or not (text[start].isdigit() or text[start] in "(+"):
                continue
            written, whole = text[start:end], (start, end) == run.span()
            digits, own = "".join(_GROUP.findall(written)), label if whole or label == OTHER else None
            for kind, test, title in wanted:
                if (whole or _stands_out(kind, written, digits, opens=start == run.start())) and test(
                    written, digits, own
                ):
                    yield Span(start, done := end, kind, title)
                    break


@lru_cache(maxsize=4096)
def _rest_of_iban(country: str) -> re.Pattern[str] | None:
    """What follows the check digits. Each country has one length."""
    form = numdb.get("iban").info(country)[0][1].get("bban", "")
    length = sum(map(int, _GROUP.findall(form)))
    return re.compile(f"(?:[ .-]?[A-Za-z0-9]){{{length}}}(?![A-Za-z0-9])") if length else None


def ibans_in(text: str) -> Iterator[Span]:
    for start in _IBAN.finditer(text):
        rest = pattern.match(text, start.end()) if (pattern := _rest_of_iban(start[0][:2].upper())) else None
        if rest and iban.is_valid(text[start.start() : rest.end()], check_country=False):
            yield Span(start.start(), rest.end(), "iban", "IBAN")
