"""Choosing among a package's releases."""

from packaging.version import Version


def ordered(versions: list[str]) -> list[str]:
    return sorted(versions, key=Version)


def latest(versions: list[str]) -> str:
    return ordered(versions)[-1]
