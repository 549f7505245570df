"""Loading the built-in checks and judges."""

import importlib
import pkgutil

import tiergate_evaluators.checks
import tiergate_evaluators.plugins.recorded
from tiergate_models.registry import Registry, registered


def built_ins() -> Registry:
    for module in pkgutil.iter_modules(tiergate_evaluators.checks.__path__, "tiergate_evaluators.checks."):
        importlib.import_module(module.name)
    return Registry(plugin for plugin in registered if plugin.built_in)
