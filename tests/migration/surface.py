"""All that a user's program may rely on, as a list of lines. A later release has every line of an earlier one."""

import dataclasses
import inspect
import json
from enum import EnumType

import typer.main
from pydantic import BaseModel

import tiergate
from tests.support.fleet import clean_environment, cli
from tiergate_config.settings import Settings
from tiergate_config.suite_loading import built_in_rubrics, built_in_suites
from tiergate_console.cli import app

_PROTOCOLS = {"__init__", "__enter__", "__exit__", "__aenter__", "__aexit__", "__getitem__", "__contains__"}


def _function(name, function):
    parameters = inspect.signature(function).parameters.values()
    required = [p.name for p in parameters if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    yield f"python {'async ' * inspect.iscoroutinefunction(function)}{name}({', '.join(required)})"
    for place, p in enumerate(parameters):
        default = "" if p.default is p.empty else f" = {p.default!r}"
        yield f"python {name} takes {p.name}{default}{'' if p.kind is p.KEYWORD_ONLY else f' at {place}'}"


def _class(name, kind):
    yield from (f"python {name} is a {base.__name__}" for base in kind.__mro__[1:-1] if base.__name__[0] != "_")
    if issubclass(kind, BaseModel):
        yield from (f"python {name}.{field}" for field in kind.model_fields)
        required = [field for field, about in kind.model_fields.items() if about.is_required()]
        yield f"python {name}({', '.join(required)})"
    elif dataclasses.is_dataclass(kind):
        yield from (f"python {name}.{field.name}" for field in dataclasses.fields(kind))
    for member, value in inspect.getmembers_static(kind):
        if (member[0] != "_" or member in _PROTOCOLS) and not hasattr(BaseModel, member):
            yield f"python {name}.{member}"
        if (
            inspect.isfunction(value)
            and value.__module__.startswith("tiergate")
            and (member[0] != "_" or member in _PROTOCOLS)
        ):
            yield from _function(f"{name}.{member}", value)


def _python():
    for name in tiergate.__all__:
        value = getattr(tiergate, name)
        yield f"python {name}"
        yield from (_class if inspect.isclass(value) else _function)(name, value)


def _command(name, command):
    yield f"cli {name} needs ({', '.join(p.name for p in command.params if p.required)})"
    for place, p in enumerate(p for p in command.params if p.param_type_name == "argument"):
        yield f"cli {name} takes {p.name} at {place}"
    for p in command.params:
        if p.param_type_name == "option":
            default = json.dumps(p.default, default=str)
            for flag in (*p.opts, *p.secondary_opts):
                yield f"cli {name} {flag}{'' if p.is_flag else ' VALUE'}, by default {default}"
            if isinstance(choices := p.type_descriptor.annotation, EnumType):
                yield from (f"cli {name} {p.opts[0]} {choice.value}" for choice in choices)
            yield from [f"cli {name} {p.opts[0]} reads {p.envvar}"] if p.envvar else []
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _shape(place, schema, definitions, *, given, inside=()):
    """Keys and choices. For what a user gives, also the defaults and which keys are required."""
    if not isinstance(schema, dict):
        return
    if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in inside:
        yield from _shape(place, definitions[name], definitions, given=given, inside=(*inside, name))
    yield from (f"{place} may be {json.dumps(choice)}" for choice in schema.get("enum", ()))
    if given and "default" in schema:
        yield f"{place} is by default {json.dumps(schema['default'])}"
    properties = schema.get("properties", {})
    if kind := properties.get("kind", {}).get("const"):
        place += f"<{kind}>"
    if given and "required" in schema:
        yield f"{place} needs ({', '.join(sorted(schema['required']))})"
    inner = [(f"{place}.{key}", each) for key, each in properties.items()]
    yield from (where for where, _ in inner)
    inner += [(f"{place}[]", schema.get(key)) for key in ("items", "additionalProperties")]
    inner += [(f"{place}[]", each) for each in schema.get("patternProperties", {}).values()]
    inner += [(place, each) for key in ("anyOf", "oneOf") for each in schema.get(key, ())]
    for where, each in inner:
        yield from _shape(where, each, definitions, given=given, inside=inside)


def _routes(openapi):
    definitions = openapi["components"]["schemas"]
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            place, parameters = f"http {method.upper()} {path}", route.get("parameters", ())
            yield f"{place} needs ({', '.join(p['name'] for p in parameters if p.get('required'))})"
            for p in parameters:
                yield f"{place} {p['in']} {p['name']}"
                yield from _shape(f"{place} {p['in']} {p['name']}", p["schema"], definitions, given=True)
            for body in route.get("requestBody", {}).get("content", {}).values():
                yield from _shape(f"{place} body", body["schema"], definitions, given=True)
            for status, response in route["responses"].items():
                schema = response.get("content", {}).get("application/json", {}).get("schema", {})
                yield f"{place} answers {status} {json.dumps(schema.get('$ref', '').rpartition('/')[2])}"
    for name, schema in definitions.items():
        # Each type is listed once, under its own name, and not again inside the others.
        yield from _shape(f"http {name}", schema, definitions, given=False, inside=tuple(definitions))


def _suites():
    schema = json.loads(cli("suites", "schema", env=clean_environment()).stdout)
    definitions = schema["$defs"]
    yield from _shape("suite ", schema["then"], definitions, given=True)
    for rule in definitions["Check"]["allOf"]:
        name = rule["if"]["properties"]["use"]["const"]
        keys = rule["then"]["properties"].items()
        own = {key: value["anyOf"][0] for key, value in keys if value is not True and key != "with"}
        required = rule["then"].get("then", rule["then"])["required"]
        yield from _shape(f"check {name}", {"properties": own, "required": required}, definitions, given=True)
    yield from (f"built-in suite {name}" for name in built_in_suites())
    yield from (
        f"built-in rubric {name} {rubric.model_dump_json(exclude_defaults=True)}"
        for name, rubric in built_in_rubrics().items()
    )


def surface(openapi):
    settings = (
        f"setting {about.validation_alias or f'TIERGATE_{name.upper()}'}"
        for name, about in Settings.model_fields.items()
    )
    return sorted(
        {*_python(), *_command("tiergate", typer.main.get_command(app)), *_routes(openapi), *_suites(), *settings}
    )
