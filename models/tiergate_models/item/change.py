"""An item that is a code change, in tiergate's terms or in SWE-bench's."""

import json
import re
from contextlib import suppress
from typing import Any

from tiergate_models.errors import Error

# In order of preference. A SWE-bench row may have both `model_patch` and `patch`, which is then the reference.
DIFF_FIELDS = ("diff", "model_patch", "patch")
TEST_LISTS = ("FAIL_TO_PASS", "PASS_TO_PASS")


def _text(item: dict[str, Any], name: str) -> str | None:
    if not isinstance(value := item.get(name), str | None):
        raise Error(f'the item\'s "{name}" is not text')
    return value


def diff_of(item: dict[str, Any], *, swe_bench: bool) -> str:
    """The item's diff. Under SWE-bench a null patch is an empty attempt, not an error."""
    name = next((name for name in DIFF_FIELDS if name in item), "diff")
    if (diff := _text(item, name)) is None and not (swe_bench and name in item):
        raise Error(f'the item has no "{name}"')
    return diff or ""


def tests_patch_of(item: dict[str, Any]) -> str | None:
    return _text(item, "test_patch") or None


def base_commit_of(item: dict[str, Any]) -> str | None:
    if (commit := _text(item, "base_commit")) and not re.fullmatch("[0-9a-f]{7,64}", commit):
        raise Error("the item's \"base_commit\" is not a commit's hash")
    return commit or None


def named_tests(item: dict[str, Any]) -> dict[str, bool]:
    """The tests that the item names, each with whether an expected failure is allowed: only in PASS_TO_PASS."""
    names: dict[str, bool] = {}
    for field in TEST_LISTS:
        value = item.get(field) or []
        with suppress(ValueError):
            value = json.loads(value) if isinstance(value, str) else value
        if not (isinstance(value, list) and all(isinstance(name, str) for name in value)):
            raise Error(f'the item\'s "{field}" is not a list of test names')
        names |= {name: names.get(name, field == "PASS_TO_PASS") for name in value}
    if not names:
        raise Error(f"the item names no test in {' or '.join(TEST_LISTS)}")
    return names
