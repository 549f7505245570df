"""What servers, workers and the local stack read from the environment."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from tiergate_config.home import Home, default_home, read_json
from tiergate_models.api.limits import MAX_ITEMS_PER_RUN
from tiergate_models.errors import Error
from tiergate_models.model_names import canonical

DEFAULT_CONTEXT_SIZE = 8192


class SettingsError(Error):
    """A setting is missing or cannot be read."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TIERGATE_", env_ignore_empty=True, populate_by_name=True)

    url: str | None = None
    api_key: str | None = None
    home: Path = Field(default_factory=default_home)
    database_url: str | None = None
    redis_url: str | None = None
    admin_key: str | None = Field(None, min_length=24)
    """A key that the API stores at its start, so that a new deployment has a first one."""
    ollama_host: str = Field("http://127.0.0.1:11434", validation_alias="OLLAMA_HOST")
    ollama_num_parallel: NonNegativeInt = Field(1, validation_alias="OLLAMA_NUM_PARALLEL")
    """Ollama's own setting, which its API does not reveal."""
    servers: Path | None = None
    """The operator's file of model servers."""
    openai_url: str | None = Field(None, pattern="^https?://")
    openai_api_key: str | None = None
    device: str | None = None
    """Where specialists run, in PyTorch's words, such as `cpu` or `cuda:1`."""
    specialists_python: Path | None = None
    """A Python with PyTorch, for where this installation has none."""
    trained_memory: PositiveInt = 1024
    """Megabytes of trained judges that a specialists worker keeps loaded."""
    flower_password: str | None = None
    flower_url: str | None = Field(None, pattern="^https?://")
    trace_wait: PositiveFloat = 10.0
    """Seconds without a new span, after which a whole trace is judged."""
    trace_url: str | None = Field(None, pattern=r"^https?://.*\{trace_id\}")
    """Where a job's page links to."""
    sandbox_mounts: str = ""
    """Further paths, separated by colons, that sandboxed commands may read."""
    sandbox_memory: PositiveInt = 4096
    sandbox_disk: PositiveInt = 4096
    """Both in megabytes."""
    sandbox_processes: PositiveInt = 512
    max_open_jobs: PositiveInt = MAX_ITEMS_PER_RUN
    max_timeout: PositiveFloat = 900.0
    """Seconds: the cap on each tier's `timeout`, in the suites that only submit keys have stored."""
    model_wait: PositiveFloat = 120.0
    """Seconds for which a step waits for a model that no worker serves."""
    context_size: Annotated[dict[str, PositiveInt], NoDecode] = {}
    """Written `8192,qwen3:14b=16384`: a bare number is for every model not named."""
    lease: PositiveFloat = 10.0
    """Seconds for which a claim outlives its worker. The reconciler's other waits are fractions of it."""

    @field_validator("context_size", mode="before")
    @classmethod
    def _sizes_by_model(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        entries = (entry.strip().rpartition("=") for entry in value.split(","))
        return {canonical(model.strip()): size for model, _, size in entries}

    @property
    def remote(self) -> bool:
        """Whether `url` names another service than the local stack, whose own address `tiergate up` prints."""
        home = Home(self.home.expanduser())
        if self.url is None:
            return False
        with suppress(OSError):  # A client of a service needs no home.
            return not (home.running and (read_json(home.state) or {}).get("url") == self.url.rstrip("/"))
        return True

    def context_size_for(self, model: str) -> int:
        return self.context_size.get(canonical(model)) or self.context_size.get("", DEFAULT_CONTEXT_SIZE)

    def required(self, name: str) -> str:
        if not (value := getattr(self, name)):
            raise SettingsError(f"TIERGATE_{name.upper()} is not set; for one machine, `tiergate up` needs no settings")
        return str(value)


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).upper()
        raise SettingsError(f"{'' if name.startswith('OLLAMA_') else 'TIERGATE_'}{name}: {first['msg']}") from None
