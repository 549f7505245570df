"""Sending a trained judge to the service, and fetching one."""

from base64 import b64decode, b64encode

from tiergate_console.runs.connection import Connection
from tiergate_models.api.trained import TrainedModel


def refuse_unstorable(connection: Connection, team: str | None) -> None:
    """So that a wrong key or team shows before the work of training, and not after it."""
    connection.call("GET", "models", params={"team": team})


def store(connection: Connection, name: str, file: bytes, team: str | None) -> TrainedModel:
    body = {"name": name, "file": b64encode(file).decode(), "team": team}
    return TrainedModel.model_validate(connection.call("POST", "models", body=body))


def fetch(connection: Connection, reference: str, team: str | None = None) -> tuple[str, bytes]:
    """Its name as a suite writes it, and its file."""
    found = connection.call("GET", "models", reference, "file", params={"team": team})
    return found["model"], b64decode(found["file"])
