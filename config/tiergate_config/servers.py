"""The operator's model servers: those of the file at TIERGATE_SERVERS, and the one that other settings name."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError

from tiergate_config.settings import Settings, SettingsError
from tiergate_config.yaml_file import FileError, read_yaml
from tiergate_models.model_names import canonical
from tiergate_models.problems import Problem, problems_in
from tiergate_models.suite.sections import Amount, ModelName, Section

DEFAULT = "default"
"""The name of the server that OLLAMA_HOST or TIERGATE_OPENAI_URL points to."""


class Price(Section):
    """Of a million tokens."""

    input: Amount
    output: Amount

    def of(self, read: float, written: float) -> float:
        return (read * self.input + written * self.output) / 1e6


def _by_name(models: Any) -> Any:
    """Models that have no price may be a plain list."""
    if isinstance(models, list) and all(isinstance(name, str) for name in models):
        return dict.fromkeys(models)
    return {name: price or None for name, price in models.items()} if isinstance(models, dict) else models


def _a_variables_name(name: str) -> str:
    """The error must not quote it, since it may be the key itself."""
    if not (name.isascii() and name.isidentifier() and name == name.upper()):
        raise ValueError("should be the name of the environment variable that holds the key, in capitals")
    return name


Models = Annotated[dict[ModelName, Price | None], Field(min_length=1), BeforeValidator(_by_name)]


class _Entry(Section):
    name: Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$")]
    kind: Literal["openai", "ollama"]
    url: str
    key_env: Annotated[str, AfterValidator(_a_variables_name)] | None = None
    rpm: Annotated[float, Field(ge=0.1, strict=True)] | None = None
    slots: Annotated[int, Field(ge=1, le=512)] | None = None
    cache_days: Annotated[Amount, Field(le=36500)] = 7
    models: Models | None = None


class _File(Section):
    servers: list[_Entry] = Field(min_length=1)


class Server(_Entry):
    key: SecretStr | None = None
    priced: frozenset[str] = frozenset()
    """The models that have a price on any server of the file."""

    @property
    def listed(self) -> bool:
        """Whether it comes from the servers file."""
        return self.name != DEFAULT

    @property
    def where(self) -> str:
        """For a message that sends the operator to its settings."""
        if self.listed:
            return f'the server "{self.name}" in TIERGATE_SERVERS'
        return "OLLAMA_HOST" if self.kind == "ollama" else "TIERGATE_OPENAI_URL"

    def lists(self, model: str) -> bool:
        return canonical(model) in map(canonical, self.models or ())

    def serves(self, model: str) -> bool:
        """A model that has a price is served only where it is listed, or it could be had for nothing."""
        return self.lists(model) if self.models else canonical(model) not in self.priced

    def price_of(self, model: str) -> Price | None:
        return next((price for name, price in (self.models or {}).items() if canonical(name) == canonical(model)), None)

    def api_key(self) -> str | None:
        """Raises if the operator's file names a variable that is not set."""
        if self.listed and self.key_env and not self.key:
            raise SettingsError(f"{self.key_env} is not set; {self.where} takes its key from it")
        if self.key and not (self.key.get_secret_value().isascii() and self.key.get_secret_value().isprintable()):
            raise SettingsError(f"{self.key_env} holds a character that no key has; copy the key again")
        return self.key.get_secret_value() if self.key else None


def _problems(entries: Sequence[_Entry]) -> Iterator[Problem]:
    for at, entry in enumerate(entries):
        if entry.name in (DEFAULT, *(earlier.name for earlier in entries[:at])):
            yield Problem(("servers", at, "name"), f'"{entry.name}" is taken')
        if not entry.url.startswith(("http://", "https://")):
            yield Problem(("servers", at, "url"), "should begin with http:// or https://")


def _secret(text: str | None) -> SecretStr | None:
    return SecretStr(text.strip()) if text and text.strip() else None


def read_servers(path: Path) -> list[Server]:
    file, entries = read_yaml(path.expanduser()), []
    try:
        problems = list(_problems(entries := _File.model_validate(file.data).servers))
    except ValidationError as error:
        problems = list(problems_in(error.errors(), known=["servers", *_Entry.model_fields, *Price.model_fields]))
    if problems:
        raise FileError("\n".join(f"{path}:{file.line_of(problem.loc)}: {problem}" for problem in problems))
    priced = frozenset(canonical(name) for entry in entries for name, price in (entry.models or {}).items() if price)
    return [Server(**dict(each), key=_secret(os.environ.get(each.key_env or "")), priced=priced) for each in entries]


def version_of(path: Path) -> str | None:
    """It changes with what the file says, and not with its comments. None if it cannot be read."""
    with suppress(FileError):
        return hashlib.sha256(repr(read_yaml(path.expanduser()).data).encode()).hexdigest()
    return None


def ollama_at(host: str) -> Server:
    return Server(name=DEFAULT, kind="ollama", url=host)


def model_servers(settings: Settings) -> list[Server]:
    """The file's, and then the usual Ollama unless the file has one. Without a file, there is just one server."""
    if settings.servers:
        listed = read_servers(settings.servers)
        usual = ollama_at(settings.ollama_host).model_copy(update={"priced": listed[0].priced})
        return listed if any(each.kind == "ollama" for each in listed) else [*listed, usual]
    if url := settings.openai_url:
        key = _secret(settings.openai_api_key)
        return [Server(name=DEFAULT, kind="openai", url=url, key_env="TIERGATE_OPENAI_API_KEY", key=key)]
    return [ollama_at(settings.ollama_host)]


def named_servers(settings: Settings) -> list[Server]:
    """Those that this host's judge workers serve. Beside a file, Ollama counts only if OLLAMA_HOST is set."""
    asked_for = not settings.servers or "ollama_host" in settings.model_fields_set
    return [server for server in model_servers(settings) if server.listed or asked_for]
