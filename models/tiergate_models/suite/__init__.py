"""The suite format. The defaults here are part of every stored version; `formats` says how to give a better one."""

from tiergate_models.suite.judges import MODEL_KEYS, Judge, SpecialistOptions
from tiergate_models.suite.panels import Calibration, EscalationPolicy, FittedOn, Level, Rubric
from tiergate_models.suite.sections import WHEN, WITH, CallsPlugin, Seconds, Section, groups_of
from tiergate_models.suite.suite import Setup, Suite
from tiergate_models.suite.tiers import (
    BUILT_IN_KINDS,
    Check,
    ChecksTier,
    CommandTier,
    Dimension,
    PanelTier,
    PluginTier,
    Tier,
)

__all__ = [
    "BUILT_IN_KINDS",
    "MODEL_KEYS",
    "WHEN",
    "WITH",
    "Calibration",
    "CallsPlugin",
    "Check",
    "ChecksTier",
    "CommandTier",
    "Dimension",
    "EscalationPolicy",
    "FittedOn",
    "Judge",
    "Level",
    "PanelTier",
    "PluginTier",
    "Rubric",
    "Seconds",
    "Section",
    "Setup",
    "SpecialistOptions",
    "Suite",
    "Tier",
    "groups_of",
]
