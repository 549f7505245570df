"""Leaving out the items that a trained judge has learnt from, on which it would look better than it is."""

from collections.abc import Callable
from contextlib import suppress

from tiergate import Refused
from tiergate_console.runs import trained
from tiergate_console.runs.inputs import Work
from tiergate_inference.trained.file import GROUPS, ITEMS, JudgeFile
from tiergate_inference.trained.texts import NoText, fingerprint, group_of, texts_of
from tiergate_models.errors import Error
from tiergate_models.item.item import Item


def _unseen_by(judge: JudgeFile, items: list[Item]) -> list[Item]:
    training, (learnt, groups) = (
        judge.manifest.training,
        (set(judge.tensors[name].tolist()) for name in (ITEMS, GROUPS)),
    )

    def was_seen(item: Item) -> bool:
        with suppress(NoText):
            if fingerprint(texts_of(item, training.reads)) in learnt:
                return True
        return training.group_by is not None and group_of(item, training.group_by) in groups

    return [item for item in items if not was_seen(item)]


def unseen(work: Work, items: list[Item], warn: Callable[[str], None]) -> list[Item]:
    for model in work.suite.trained_models:
        try:
            judge = JudgeFile.read(trained.fetch(work.connection, model)[1])
        except Refused:
            raise Error(f"calibration must see what {model} was trained on, and your team has no such judge") from None
        if len(kept := _unseen_by(judge, items)) < len(items):
            group_by = judge.manifest.training.group_by
            shared = f', or on others with their "{group_by}"' * bool(group_by)
            warn(f"{model} was trained on {len(items) - len(kept)} of these {len(items)} items{shared}.")
            warn("They are left out, since they would make it look better than it is.")
        items = kept
    return items
