"""The command tier: what is run, and whose fault each way of failing is."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tiergate_config.settings import Settings
from tiergate_models.errors import Error, describe
from tiergate_models.item import change
from tiergate_models.scoring.cases import Case, causes_of, name_on_base, still_expected, tally, tally_named, undiluted
from tiergate_models.scoring.tiers import errored, scored
from tiergate_models.steps import ClaimedStep
from tiergate_models.suite import CommandTier, Suite
from tiergate_models.verdict import TierResult, restored_paths
from tiergate_worker.tiers.command import patches
from tiergate_worker.tiers.command.git import git
from tiergate_worker.tiers.command.mirrors import Mirror
from tiergate_worker.tiers.command.processes import Finished
from tiergate_worker.tiers.command.reports import BadReport
from tiergate_worker.tiers.command.storage import digest, free_slot, locked
from tiergate_worker.tiers.command.workspace import MissingProgram, Workspace

MAX_NAMED = 100
MAX_FAILING = 2000
BASELINE_FORMAT = 2
_TESTS = re.compile("test|spec", re.IGNORECASE)


class Fails(Exception):
    """The patch is to blame. Any other exception is the suite's or the worker's fault, and makes the tier an error."""


def _base(suite: Suite, claim: ClaimedStep) -> str:
    """The commit or ref to test. Later command tiers reuse the commit that the job's first one resolved."""
    for position, result in enumerate(claim.results):
        if position in suite.command_tiers and isinstance(result.evidence, dict):
            return str(result.evidence["commit"])
    return (change.base_commit_of(claim.item) if suite.uses_swe_bench else None) or suite.ref or "HEAD"


class _Trial:
    def __init__(self, suite: Suite, tier: CommandTier, space: Workspace, baselines: Path, claim: ClaimedStep) -> None:
        self._suite, self._tier, self._space, self._baselines = suite, tier, space, baselines
        self._claim, self._whole_baseline = claim, True
        self.evidence: dict[str, Any] = {"commit": space.commit}

    def _stage(self, diff: str, tests_patch: str | None, dependencies: Path | None) -> list[str]:
        """Put the patched tree in the index, and return the paths that the diff changes."""
        checkout, commit = self._space.checkout, self._space.commit
        self._space.start()
        tests_tree, tests = commit, []
        if tests_patch:  # Applied to the base and laid over the diff, so that the two cannot conflict.
            try:
                patches.apply(checkout, tests_patch)
            except patches.DoesNotApply as error:
                raise Error(f"the item's test_patch does not apply to the base: {error}") from None
            tests_tree, tests = git(checkout, "write-tree").strip(), patches.changed(checkout, commit)
            git(checkout, "read-tree", commit)
        try:
            patches.apply(checkout, diff)
        except patches.DoesNotApply as error:
            raise Fails(f"the diff does not apply: {error}") from None
        touched = patches.changed(checkout, commit)
        protected = patches.changed(checkout, commit, patches.globs(self._suite.protect)) if self._suite.protect else []
        installed = self._space.installed_among(touched, dependencies) if dependencies else []
        patches.restore(checkout, commit, restored := sorted({*protected, *installed}))
        patches.restore(checkout, tests_tree, tests)
        self.evidence["restored"] = [path.encode(errors="replace").decode() for path in restored[:MAX_NAMED]]
        return touched

    def _run(self, dependencies: Path | None) -> Finished:
        self._space.write_files(dependencies)
        if self._tier.report:
            self._space.remove_reports(self._tier.report)
        return self._space.run(self._tier.run, self._tier.timeout)

    def _run_on_base(self, report: str, dependencies: Path | None) -> list[str]:
        """The tests that ran. One that fails on the base must not be deleted in place of a fix either."""
        suite, tier, setup = self._suite, self._tier, self._suite.setup and self._suite.setup.run
        key = digest(BASELINE_FORMAT, self._space.commit, tier.run, report, suite.env, suite.sandbox, setup)
        with locked(kept := self._baselines / f"{key}.json"):
            if not kept.exists():
                self._space.start()
                _, tail, stopped = self._run(dependencies)
                try:
                    if stopped:
                        raise BadReport(f"it {stopped}")
                    cases = self._space.read_reports(report)
                    ran = [name for case in cases if (name := name_on_base(case))]
                    whole = any(case.status in ("passed", "failed") for case in cases) or not ran
                except BadReport as error:
                    cause = f"on the base {error} (`baseline: false` does without one)"
                    raise Error(f"there is no baseline, since {cause}: {tail.strip()[-500:]}") from None
                (draft := kept.with_suffix(".new")).write_text(json.dumps([ran, whole]))
                draft.replace(kept)
            ran, self._whole_baseline = json.loads(kept.read_text())
            return list(ran)

    def result(self) -> TierResult:
        item = self._claim.item
        tier, diff = self._tier, change.diff_of(item, swe_bench=self._suite.uses_swe_bench)
        named = change.named_tests(item) if tier.swe_bench else None
        tests_patch = change.tests_patch_of(item) if tier.swe_bench else None
        self._stage(diff, tests_patch, None)  # Fail a diff that does not apply before paying for setup or a baseline.
        self._claim.doing = "setup" if self._suite.setup else None
        dependencies = self._space.dependencies()
        self._claim.doing = "baseline" if tier.baseline else None
        on_base = self._run_on_base(tier.report, dependencies) if tier.baseline and tier.report else []
        self._claim.doing = None
        touched = self._stage(diff, tests_patch, dependencies)
        try:
            status, tail, stopped = self._run(dependencies)
        except MissingProgram:
            if tier.run[0].removeprefix("./") in touched:
                raise Fails(f"the diff leaves no {tier.run[0]} to run") from None
            raise
        self.evidence |= {"exit_status": status, "output": tail}
        if status is None:
            raise Fails(stopped)
        if tier.report is None:
            message = f"exited with status {status}" if status else None
            return scored(tier, float(status == 0), message=message, evidence=self.evidence)
        try:
            cases = self._space.read_reports(tier.report)
        except BadReport as error:
            raise Fails(str(error)) from None
        result = self._from_cases(cases, status, named, on_base)
        # A file that cannot be imported stops pytest before any test, so the base's other tests are not known.
        if result.status == "passed" and not self._whole_baseline and (tests := list(filter(_TESTS.search, touched))):
            said = f"no test could run on the base, so it is not known whether the change to {tests[0]} removes one"
            return result.model_copy(update={"needs_review": True, "message": said})
        return result

    def _from_cases(
        self, cases: list[Case], status: int, named: dict[str, bool] | None, on_base: list[str]
    ) -> TierResult:
        expected = still_expected(cases, on_base, self._tier.may_go_missing)
        if self._tier.may_go_missing and (gone := sorted(set(on_base) - set(expected))):
            self.evidence["allowed_to_go"] = [name[:300] for name in gone[:MAX_NAMED]]
        counts = tally_named(cases, named) if named else tally(cases, expected)
        self.evidence |= asdict(counts) | {"failing": [name[:300] for name in counts.failing[:MAX_FAILING]]}
        if causes := causes_of(counts.failing[:MAX_FAILING], cases):
            self.evidence["causes"] = {name[:300]: cause for name, cause in causes.items()}
        if not counts.counted:
            raise Fails("the report has no tests that ran")
        unexplained = status != 0 and not tally(cases).failing
        message = None
        if counts.failing:
            message = (
                f"{counts.counted - counts.passed} of {counts.counted} tests failed, first {counts.failing[0][:300]}"
            )
        elif unexplained:
            message = f"exited with status {status}, though no test failed"
        vetoed = unexplained or bool(named and counts.failing)
        score = counts.passed / counts.counted if named else undiluted(counts, expected)
        return scored(self._tier, score, vetoed=vetoed, message=message, evidence=self.evidence)


def _doubted_if_restored(result: TierResult) -> TierResult:
    """Flag a pass for review if paths were restored, since the tested tree is not the one that would be merged."""
    if result.status != "passed" or not (paths := restored_paths(result)):
        return result
    said = f"it ran without the diff's changes to {', '.join(paths)}, which were restored from the base"
    return result.model_copy(update={"needs_review": True, "message": "; ".join(filter(None, [result.message, said]))})


def run_command_tier(settings: Settings, suite: Suite, tier: CommandTier, claim: ClaimedStep) -> TierResult:
    assert suite.repo is not None
    folder = settings.home.expanduser().resolve() / "repositories" / digest(suite.repo)
    mirror = Mirror(folder / "mirror", suite.repo)
    commit = mirror.commit_at(_base(suite, claim))
    with free_slot(folder) as (slot, lock):
        space = Workspace(suite, mirror.folder, commit, slot, lock, settings, lambda: claim.wanted)
        trial = _Trial(suite, tier, space, folder / "baselines", claim)
        try:
            return _doubted_if_restored(trial.result())
        except Fails as failure:
            return scored(tier, 0.0, vetoed=True, message=str(failure), evidence=trial.evidence)
        except Error as error:
            return errored(tier, describe(error), evidence=trial.evidence)
