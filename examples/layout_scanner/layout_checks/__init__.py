"""Checks on a layout scan. An item has the scan in `output`, and the ground truth in `reference`."""

from . import accuracy, assertions, classification, content, edge_cases, git, output_quality, performance, scc

__all__ = [
    "accuracy",
    "assertions",
    "classification",
    "content",
    "edge_cases",
    "git",
    "output_quality",
    "performance",
    "scc",
]
