"""Suites that a submit key may store, and that must harm nobody else."""

import random

from tests.support.suites import GATE, panel, suite

ITEM = {"input": "q", "output": "a" * 60 + "!"}
NESTED = "[" * 200 + "1" + "]" * 200
# Two equal values of 2^40 parts each, which take no memory at all.
_DOUBLED = f"(input{' | [@, @]' * 40})"
ENDLESS = f"{_DOUBLED} == {_DOUBLED}"

_DEEP = {"use": "jmespath", "expression": "missing", "offenders": f"`{NESTED}`"}
DEEP_EVIDENCE = suite(GATE | {"name": "deep", "required": False, "checks": [_DEEP]}, GATE)
ENDLESS_CHECK = suite(GATE | {"timeout": 30 * 86400, "checks": [{"use": "regex", "pattern": "(a+)+$"}]})
ENDLESS_CONDITION = suite(panel("alpha") | {"dimensions": {"sound": {"when": ENDLESS}}})
ENDLESS_READING = suite(panel("alpha"), rubrics={"sound": {"reads": {"all": ENDLESS}, "criterion": "Is it sound?"}})
# Random, since PostgreSQL would compress anything else.
_NAMES = ["".join(map(chr, random.Random(n).choices(range(0x4E00, 0x9FA0), k=40))) for n in range(32)]
LONG_NAMES = suite(panel(*({"name": name, "model": "alpha"} for name in _NAMES)))
