"""What the words before a number take it for. They tell an order's number from a card's."""

import re

from tiergate_privacy.spans import words_before

OTHER, VAGUE = "other", "vague"
"""The first clears any number. The second, such as "account", clears only one that has no checksum."""

_WORDS = {
    "card": r"""cards? paid charged billed visa mastercard amex american.express maestro diners jcb unionpay credit
        debit cc ccn pan \w*karte\w* carte tarjeta""",
    "ssn": r"ssn? social(?:.?security)? soc\.?.?sec sociale ahv avs nir itin tin",
    "phone": r"""\w*phones? tel tele[fp]\w+ t[eé]l[eé][fp]\w+ call(?:ed|ing)? mobile? m[oó]vil cell fax contact(?:ed)?
        dial text sms whatsapp reach(?:ed)? ring hotline helpline handy ph mob my.number""",
    OTHER: r"""orders? tracking invoice reference ref confirmation booking ticket serial sku isbn imei ean upc part
        shipment parcel package consignment transaction receipt version build zip timestamp barcode model item po rma
        awb waybill fedex ups usps dhl bestell\w+ sendung\w* pedido commande""",
    VAGUE: "id case policy claim routing account",
}
_LABEL = re.compile("|".join(rf"\b(?P<{kind}>{'|'.join(words.split())})\b" for kind, words in _WORDS.items()))
_CLAUSE_END = re.compile(r"(?s).*(?:[0-9]{4}|[a-z]{4}[.!?] |\n\n)")
# "Order 12", "order no. is 12" and "order number for the helmet is 12"; but not "I charged your order to 12".
_NAMES_IT = re.compile(r"(?:\W|\b(?:is|was|no|nr|num|id|code)\b)*+\Z|.?(?:numbers?|id)\b")
_OF_SOMETHING_ELSE = re.compile(r"\b(?:for|on) (?:\w+ )?\Z")


def label_before(text: str, start: int) -> str | None:
    """That of the nearest telling word in its own clause."""
    lead = words_before(text, start).replace("_", " ")
    clause = lead[ended.end() :] if (ended := _CLAUSE_END.match(lead)) else lead
    found = list(_LABEL.finditer(clause))
    personal = next((each for each in reversed(found) if each.lastgroup not in (OTHER, VAGUE)), None)
    for each in reversed(found):
        if each is personal:
            break
        aside = personal and (each.lastgroup == VAGUE or _OF_SOMETHING_ELSE.search(clause, 0, each.start()))
        if each.lastgroup == OTHER and _NAMES_IT.match(clause, each.end()) and not aside:
            return OTHER
    return personal.lastgroup if personal else VAGUE if found else None
