"""Carrying a Hugging Face model's chat template over to Ollama, which reads Go's templates and not Jinja's.

The Jinja template is run on a few marked messages, and the text that it puts around the marks becomes the new one.
"""

import json
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

_MARK = "\ue000"


class ChatTemplate(NamedTuple):
    text: str
    stop: list[str]


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


def _token(config: dict[str, Any], name: str) -> str:
    token = config.get(name) or ""
    return str(token["content"] if isinstance(token, dict) else token)


def _renderer(source: str, config: dict[str, Any]) -> Callable[..., list[str]]:
    # The sandbox is Transformers' own guard too, since the template comes from a stranger's repository.
    jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"])
    template = jinja.from_string(re.sub(r"\{%(-?) *(?:end)?generation *(-?)%\}", r"{#\1 \2#}", source))
    tokens = {name: _token(config, name) for name in config if name.endswith("_token") and "add_" not in name}

    added = tokens.get("bos_token", "") if config.get("add_bos_token") else ""  # Ollama adds it too.

    def around(*roles: str) -> list[str]:
        """The text before, between and after messages of these roles."""
        messages = [{"role": role, "content": _MARK} for role in roles]
        given = {"add_generation_prompt": True, "enable_thinking": False, "raise_exception": _refuse}
        # A fixed day, so that the model's digest does not depend on when it was imported.
        text = template.render(messages=messages, strftime_now=datetime(2025, 1, 1).strftime, **given, **tokens)
        if len(pieces := text.removeprefix(added).split(_MARK)) != len(roles) + 1:
            _refuse("it does not show each message once")
        return pieces

    return around


def _literal(text: str) -> str:
    return f"{{{{ {json.dumps(text, ensure_ascii=False)} }}}}"


def for_ollama(files: Sequence[Path]) -> ChatTemplate | None:
    """None if the model has no template that can be carried over."""
    named = {path.name: path for path in files}
    config = json.loads(named["tokenizer_config.json"].read_bytes()) if "tokenizer_config.json" in named else {}
    source = (
        named["chat_template.jinja"].read_text("utf-8")
        if "chat_template.jinja" in named
        else config.get("chat_template")
    )
    if isinstance(source, list):
        source = next((each["template"] for each in source if each["name"] == "default"), None)
    if not source:
        return None
    try:
        around = _renderer(source, config)
        (plain, closing), (_, asked, answered, _) = around("user"), around("user", "assistant", "user")
    except (TemplateError, TypeError, ValueError):
        return None
    try:
        opening, between, _ = around("system", "user")
    except TemplateError:  # It has no system role, so that text opens the user's turn.
        opening, between = plain, "\n\n"
    start = (
        f"{{{{ if .System }}}}{_literal(opening)}{{{{ .System }}}}{_literal(between)}{{{{ else }}}}{_literal(plain)}"
    )
    user = '{{ if eq .Role "user" }}{{ .Content }}'
    assistant = f'{{{{ else if eq .Role "assistant" }}}}{_literal(asked)}{{{{ .Content }}}}{_literal(answered)}'
    text = (
        f"{start}{{{{ end }}}}{{{{ range .Messages }}}}{user}{assistant}{{{{ end }}}}{{{{ end }}}}{_literal(closing)}"
    )
    end_of_turn = re.match(r"\s*(<[^<>\s]+>)", answered)
    return ChatTemplate(text, sorted({_token(config, "eos_token"), end_of_turn[1] if end_of_turn else ""} - {""}))
