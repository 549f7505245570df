"""Jobs as a file of items, which `tiergate run` reads back."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from tiergate_models.api.jobs import Job
from tiergate_models.item.tags import CHOSEN_BY, EXPORTED_FROM, copied


def has_output(job: Job) -> bool:
    """A failed call of an application left nothing to judge again, and nor does retention."""
    return bool(job.item) and not (job.verdict and job.verdict.reason_code == "app_error")


def item_lines(jobs: Iterable[Job], filters: Mapping[str, object]) -> Iterator[str]:
    """Live items often share an id, or have none, so the job's own id makes theirs unique."""
    seen, chosen = set(), {CHOSEN_BY: "verdict"} if filters.get("outcome") or filters.get("needs_review") else {}
    for job in filter(has_output, jobs):
        name = job.item_id or job.id
        seen.add(name := f"{name[:200]} ({job.id})" if name in seen else name)
        ended = {"outcome": job.verdict.outcome, "reason": job.verdict.reason} if job.verdict else {}
        earlier = job.item.get(EXPORTED_FROM) if job.item else None
        kept = {CHOSEN_BY: earlier[CHOSEN_BY]} if isinstance(earlier, dict) and CHOSEN_BY in earlier else {}
        origin = kept | {
            "job_id": job.id,
            "suite": f"{job.suite}@{job.suite_version}",
            "tags": job.tags,
            **ended,
            **chosen,
        }
        yield (
            json.dumps({"id": name} | (job.item or {}) | {"id": name, EXPORTED_FROM: origin}, ensure_ascii=False) + "\n"
        )


def run_items(entries: Iterable[Mapping[str, Any]], repeats: int) -> Iterator[dict[str, Any]]:
    """Those that have an output. Each repeat gets its own id, since ids in a file must be unique."""
    for entry in entries:
        item, repeat = entry["item"], entry["position"] % repeats + 1
        if not entry.get("app_error"):
            own = {"id": f"{item['id'][:250]} ({repeat})"} if repeats > 1 and item.get("id") else {}
            yield copied(item, entry["job_id"]) | own


def run_item_lines(entries: Iterable[Mapping[str, Any]], repeats: int) -> Iterator[str]:
    return (f"{json.dumps(item, ensure_ascii=False)}\n" for item in run_items(entries, repeats))
