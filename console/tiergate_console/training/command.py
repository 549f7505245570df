"""`tiergate train` from end to end: gather the labels, learn, report, and store the judge."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache

from tiergate_config.settings import read_settings
from tiergate_config.suites.fields import names_in
from tiergate_console.runs import trained
from tiergate_console.runs.connection import connect
from tiergate_console.stack.specialists import with_runtime
from tiergate_console.terminal import out, say, table, write
from tiergate_console.training.encoding import Encoders
from tiergate_console.training.examples import FOLDS, Examples, examples_from
from tiergate_console.training.figures import beats_the_baseline, figures_of
from tiergate_console.training.learning import Learnt, learn
from tiergate_console.training.sources import Source, labelled_items
from tiergate_inference.encoders.process import Runtime
from tiergate_inference.trained.file import JudgeFile, Manifest
from tiergate_inference.trained.views import INFERENCE, Views
from tiergate_models.api.trained import MOST_FIELDS, Figures, Training
from tiergate_models.errors import Error
from tiergate_models.item.expressions import parsed
from tiergate_models.scoring.intervals import Estimate, as_percent
from tiergate_models.text.printing import plain

FEW_OF_A_LABEL = 50
NOT_STORED = 3


@dataclass(frozen=True)
class Goal:
    name: str
    team: str | None
    reads: list[str]
    group_by: str | None
    fine_tune: bool | None
    as_json: bool = False


def judge_from(examples: Examples, goal: Goal, labels: str, runtime: Runtime) -> tuple[JudgeFile, Learnt]:
    views = [Views(texts) for texts in examples.texts]
    encoders = Encoders(runtime, views)
    learnt = learn(examples, views, encoders, fine_tune=encoders.on_a_gpu if goal.fine_tune is None else goal.fine_tune)
    training = Training(
        reads=goal.reads,
        labels=labels[:400],
        items=len(views),
        passed=int(examples.labels.sum()),
        group_by=examples.group_by,
        figures=figures_of(learnt.chances, examples),
    )
    manifest = Manifest(
        format=1,
        name=goal.name,
        training=training,
        multilingual=encoders.multilingual,
        encoders=encoders.digests(1 + (INFERENCE in learnt.tensors)),
        intercept=learnt.intercept,
        familiar=learnt.familiar,
    )
    return JudgeFile(manifest, learnt.tensors), learnt


def _outlook(training: Training, learnt: Learnt, with_half: Figures) -> str:
    half = f"With half of the labels, the balanced accuracy is {with_half.balanced_accuracy.value:.1%}."
    fewer, kind = min((training.passed, "pass"), (training.items - training.passed, "fail"))
    if fewer < FEW_OF_A_LABEL:
        return f"{half} More labels would help, above all of items that {kind}: there are only {fewer}."
    if learnt.still_learning:
        return f"{half} The judge is still learning, so more labels would help."
    return f"{half} More labels of the same kind would gain little."


def _in_a_suite(name: str, model: str) -> Iterator[str]:
    yield f"Stored as {model}. In a suite:\n"
    yield "  - name: panel\n    kind: panel\n    pass_threshold: 0.5"
    yield f"    dimensions: {{{json.dumps(name)}: 1}}"
    yield f'    judges: [{{name: trained, model: "{model}", method: classifier}}]'


def _print(judge: JudgeFile, distinct: int, outlook: str, model: str | None) -> None:
    training = judge.manifest.training
    split = f', split by "{training.group_by}"' if training.group_by else ""
    said = f"{training.items} items with {training.labels}, of which {training.passed} pass."
    copies = f" Near copies count once, which leaves {distinct}." * (distinct < training.items)
    out.print(plain(f"{said} Each was judged unseen, in {FOLDS} folds{split}.{copies}\n"), soft_wrap=True)
    figures, rows = training.figures, table("", "the judge (95% interval)", "always the commoner label")
    passes = training.passed * 2 >= training.items
    for title, figure, baseline in (
        ("accuracy", figures.accuracy, figures.baseline),
        ("balanced accuracy", figures.balanced_accuracy, 0.5),
        ("good items passed", figures.good_passed, passes),
        ("bad items failed", figures.bad_failed, not passes),
    ):
        rows.add_row(title, as_percent(Estimate(**figure.model_dump())), f"{baseline:.1%}")
    out.print(rows)
    encoders = " and ".join(name.rpartition("/")[2] for name in judge.manifest.encoders)
    lines = [
        "",
        "These figures hold for items like the labelled ones, and may be much lower for others.",
        outlook,
        f"It runs on {encoders}{', fine-tuned' * bool(judge.tuned)}.",
    ]
    out.print("\n".join([*lines, *(_in_a_suite(judge.manifest.name, model) if model else ())]), soft_wrap=True)


def _checked(goal: Goal) -> Goal:
    """`output` is the field that is judged, wherever it was named."""
    if len(goal.reads) > MOST_FIELDS:
        raise Error(f"--reads: a judge reads at most {MOST_FIELDS} fields")
    if any("label" in names_in(parsed(path)) for path in goal.reads):
        raise Error("--reads: `label` is never shown to a judge")
    return replace(goal, reads=sorted(goal.reads, key=lambda path: path == "output"))


def train_judge(source: Source, goal: Goal) -> int:
    """Returns the exit status."""
    settings, goal = read_settings(), _checked(goal)
    with ExitStack() as opened:
        connection = cache(lambda: opened.enter_context(connect(settings)))
        items = labelled_items(source, connection, goal.reads, goal.group_by)
        examples = examples_from(items, goal.reads, goal.group_by, source.place)
        trained.refuse_unstorable(connection(), goal.team)
        judge, learnt = judge_from(examples, goal, source.labels, Runtime(with_runtime(settings)))
        training = judge.manifest.training
        good = bool(judge.views) and beats_the_baseline(training.figures, learnt.chances, examples)
        model = trained.store(connection(), goal.name, judge.write(), goal.team).model if good else None
    with_half = figures_of(learnt.with_half, examples)
    outlook = _outlook(training, learnt, with_half)
    if goal.as_json:
        more = {"with_half": with_half.model_dump(), "outlook": outlook, "fine_tuned": bool(judge.tuned)}
        write([json.dumps({"model": model} | training.model_dump() | more), "\n"])
    else:
        _print(judge, int(examples.distinct.sum()), outlook, model)
    if not good:
        say(
            "Nothing was stored: the judge is not clearly better than always giving the commoner label."
            " Check the labels, and that --reads names every field that they depend on.",
            "red",
        )
    return 0 if good else NOT_STORED
