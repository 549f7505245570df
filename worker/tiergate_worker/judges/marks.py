"""Keeping an item's text from passing for the prompt around it: a field's tags, or a chat template's control tokens.

Only the brackets of such a mark are changed, to look-alikes. Any other text reaches the judge as it was written.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

FIELDS = ("messages", "context", "input", "reference", "output")
"""Messages and context are usually the longest, so this order gives rubrics the longest shared prefix."""

_BAR = "|\uff5c"
TURN_TOKEN = re.compile(
    rf"<[{_BAR}][^\s<>]{{2,60}}>|<\w{{2,30}}\|>|<(?:start|end)_of_\w{{1,20}}>|<</?SYS>>|\[/?(?:INST|SYSTEM_PROMPT)\]"
    r"|<seed:\w{1,20}>|\[\|\w{1,20}\|\]|<(?:SPECIAL|extra_id)_\d{1,4}>"
)
"""Those that end a turn or begin another, which ordinary text has no use for."""
_OTHER_TOKEN = (
    r"</?(?:s|bos|eos|pad|unk|sop|eop|think|tools|tool_calls?|tool_response|role|unused\d{1,4})>"
    r"|\[/?(?:THINK|TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS|ARGS|gMASK|img-\d{1,4})\]"
)
_LOOK_ALIKES = str.maketrans("<>[]", "\u2039\u203a\u27e6\u27e7")


def tags_of(labels: Iterable[str]) -> str:
    """A pattern for their opening and closing tags. HTML's `<input type=…>` is no such tag."""
    names = "|".join(map(re.escape, labels))
    return rf"(?i:<(?!input\s+\w)\s{{0,9}}/?\s{{0,9}}(?:{names})(?:\s[^<>]{{0,200}})?>)"


@lru_cache(maxsize=256)
def _marks(labels: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"{TURN_TOKEN.pattern}|{_OTHER_TOKEN}|{tags_of({*FIELDS, *labels})}")


def defused(text: str, labels: Iterable[str] = ()) -> str:
    """`labels` are those of the prompt's own fields."""
    return _marks(tuple(labels)).sub(lambda mark: mark[0].translate(_LOOK_ALIKES), text)
