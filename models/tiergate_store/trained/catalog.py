"""Storing, listing and removing trained judges."""

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, delete, func, select

from tiergate_models.api.trained import TrainedModel, Training
from tiergate_store.db.database import Database
from tiergate_store.tables import TrainedModelRow as Row


def store_model(db: Database, team: str, name: str, digest: str, training: Training, file: bytes) -> None:
    row = {"team": team, "name": name, "digest": digest, "training": training.model_dump(), "file": file}
    with db.session() as session:
        session.exec(insert(Row).values(row).on_conflict_do_nothing())


def list_models(db: Database, scope: str | None) -> list[TrainedModel]:
    """Newest first."""
    columns = (Row.team, Row.name, Row.digest, Row.created_at, Row.training, func.length(Row.file).label("size"))
    query = select(*columns).order_by(col(Row.created_at).desc())  # type: ignore[call-overload]
    with db.session() as session:
        rows = session.exec(query if scope is None else query.where(Row.team == scope))
        return [TrainedModel.model_validate(row.training | row._asdict()) for row in rows]


def remove_model(db: Database, model: TrainedModel) -> None:
    with db.session() as session:
        session.exec(delete(Row).filter_by(team=model.team, name=model.name, digest=model.digest))
