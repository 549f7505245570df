"""Which trained judges have learnt from some jobs' items."""

import json
from contextlib import suppress
from functools import cached_property

from tiergate_inference.trained.file import ITEMS, JudgeFile
from tiergate_inference.trained.texts import NoText, fingerprint, texts_of
from tiergate_models.api.trained import TrainedModel
from tiergate_models.item.item import Item
from tiergate_store.auth.keys import list_keys
from tiergate_store.auth.permissions import Role
from tiergate_store.db.database import Database
from tiergate_store.jobs.lookup import each_item
from tiergate_store.trained.catalog import list_models
from tiergate_store.trained.files import file_of


class Learners:
    """It looks at the team's own judges and at the admins', since nobody else could read the jobs."""

    def __init__(self, db: Database, team: str | None) -> None:
        self._db, self._team = db, team

    @cached_property
    def _unnamed(self) -> list[tuple[TrainedModel, set[int]]]:
        readers = {self._team, *(key.team for key in list_keys(self._db) if key.role == Role.admin)}
        models = (each for each in list_models(self._db, None) if self._team is None or each.team in readers)
        files = ((each, file_of(self._db, each.digest)) for each in models)
        return [(each, set(JudgeFile.read(file).tensors[ITEMS].tolist())) for each, file in files if file]

    def __call__(self, job_ids: list[str]) -> list[str]:
        """Each judge is named once."""
        named = []
        for text in each_item(self._db, job_ids) if self._unnamed else ():
            item, prints = Item.model_validate(json.loads(text)), {}
            for reads in {tuple(model.reads) for model, _ in self._unnamed}:
                with suppress(NoText):
                    prints[reads] = fingerprint(texts_of(item, reads))
            for entry in [each for each in self._unnamed if prints.get(tuple(each[0].reads)) in each[1]]:
                named.append(entry[0].model)
                self._unnamed.remove(entry)
        return named
