"""The JSON Schema of a suite's file, for editors."""

from typing import Any

from tiergate_config.suites.load import built_in_suites
from tiergate_models.registry import FROM_FIELD, Registry
from tiergate_models.suite import BUILT_IN_KINDS, WHEN, WITH, Check, Suite
from tiergate_models.suite.formats import LATEST

_FROM_FIELD = {"type": "object", "properties": {FROM_FIELD: {"type": "string"}}, "required": [FROM_FIELD]}


def _check_rules(registry: Registry, definitions: dict[str, Any]) -> list[dict[str, Any]]:
    rules = []
    for (kind, name), plugin in sorted(registry.plugins.items()):
        if kind == "check":
            own = plugin.arguments.model_json_schema()
            definitions |= own.pop("$defs", {})
            properties = {key: {"anyOf": [value, _FROM_FIELD]} for key, value in own["properties"].items()}
            nested = {"type": "object", "properties": properties, "additionalProperties": False}
            then = {
                "properties": dict.fromkeys([*Check.model_fields, WHEN], True) | properties | {WITH: nested},
                "if": {"not": {"required": [WITH]}},
                "then": {"required": own.get("required", [])},
            }
            rules.append(
                {"if": {"properties": {"use": {"const": name}}}, "then": then | {"additionalProperties": False}}
            )
    return rules


def suite_schema(registry: Registry) -> dict[str, Any]:
    schema = Suite.model_json_schema()
    definitions = schema["$defs"]
    names = sorted(name for kind, name in registry.plugins if kind == "check")
    definitions["Check"]["properties"]["use"]["examples"] = names
    definitions["Check"]["allOf"] = _check_rules(registry, definitions)
    definitions["Check"]["properties"][WHEN] = {
        "description": "A JMESPath condition: the check is made only if it holds."
    }
    for section in ("Check", "Judge", "PluginTier"):
        definitions[section]["properties"][WITH] = {"type": "object", "description": "A plug-in's arguments."}
    definitions["PluginTier"]["properties"]["kind"]["not"] = {"enum": list(BUILT_IN_KINDS)}
    # The short forms, which validators unfold before the models see them.
    commands = {"type": "array"}
    definitions["Setup"]["properties"]["run"] = commands
    definitions["Setup"] = {"anyOf": [definitions["Setup"], commands]}
    schema["properties"]["format"]["default"] = LATEST
    del definitions["CommandTier"]["properties"]["baseline"]["default"]  # It depends on the format and the report.
    schema["properties"]["extend"] = {"enum": list(built_in_suites())}
    # A suite that extends another gives only its changes, so nothing is required of it.
    whole = {key: schema.pop(key) for key in ("properties", "required")}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "properties": dict.fromkeys(whole["properties"], True) | {"extend": whole["properties"]["extend"]},
        "if": {"not": {"required": ["extend"]}},
        "then": whole,
    }
