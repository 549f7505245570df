"""Ages and moments, as people write them."""

import re
from datetime import UTC, datetime, timedelta

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def age_in(text: str) -> timedelta | None:
    found = re.fullmatch(r"(\d{1,5}(?:\.\d+)?) ?([smhdw])", text)
    return timedelta(**{_UNITS[found[2]]: float(found[1])}) if found else None


def moment_in(text: str) -> datetime:
    """An age counts back from now, and a time without an offset is UTC. Raises ValueError."""
    try:
        if (age := age_in(text := text.strip())) is not None:
            return datetime.now(UTC) - age
        # The plus of an offset arrives as a space, if the URL did not escape it.
        moment = datetime.fromisoformat(re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", text))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError(
            f"write an age such as 7d or 12h, or a time such as 2026-03-01T09:00Z, not {text[:80]!r}"
        ) from None
