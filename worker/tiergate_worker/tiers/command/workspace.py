"""A throwaway checkout: made from the mirror, given its dependencies and a patch, and run in."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from tiergate_config.settings import Settings
from tiergate_models.errors import Error
from tiergate_models.scoring.cases import Case
from tiergate_models.suite import Setup, Suite
from tiergate_models.text.credentials import CREDENTIAL, SHORTEST_SECRET, without
from tiergate_worker.tiers.command import patches
from tiergate_worker.tiers.command.git import git, names
from tiergate_worker.tiers.command.limits import Limits, Meter
from tiergate_worker.tiers.command.processes import Finished, run_command
from tiergate_worker.tiers.command.reports import BadReport, read_report
from tiergate_worker.tiers.command.sandbox import Surroundings
from tiergate_worker.tiers.command.storage import CHECKOUT, SCRATCH, SETUPS, digest, remove

SETUPS_KEPT = 4


class MissingProgram(Error):
    pass


class Workspace:
    def __init__(
        self,
        suite: Suite,
        mirror: Path,
        commit: str,
        slot: Path,
        lock: int,
        settings: Settings,
        wanted: Callable[[], bool],
    ) -> None:
        self._suite, self._mirror, self.commit, self._slot = suite, mirror, commit, slot
        self._lock, self._wanted = lock, wanted
        self.checkout, self._scratch = slot / CHECKOUT, slot / SCRATCH
        self._limits = Limits(settings.sandbox_memory, settings.sandbox_disk, settings.sandbox_processes)
        self._secrets = [
            value
            for name, value in suite.env.items()
            if len(value) >= SHORTEST_SECRET or (CREDENTIAL.search(name) and len(value) >= SHORTEST_SECRET // 2)
        ]
        mounts = filter(None, settings.sandbox_mounts.split(":"))
        self._surroundings = Surroundings(
            self.checkout, self._scratch, sandbox=bool(suite.sandbox), mounts=[str(mirror), *mounts]
        )

    def start(self) -> None:
        """Make a fresh checkout with the base commit in its index, and no files yet."""
        remove(self.checkout)
        remove(self._scratch)
        self._scratch.mkdir()
        git(self._slot, "clone", "--quiet", "--shared", "--no-checkout", "--template=", str(self._mirror), CHECKOUT)
        git(self.checkout, "update-ref", "--no-deref", "HEAD", self.commit)
        git(self.checkout, "read-tree", self.commit)

    def installed_among(self, paths: Sequence[str], dependencies: Path) -> list[str]:
        """The paths that are, or lie in, something that `setup` made. A diff must not alter the test runner there."""
        own = set(names(git(self.checkout, "ls-tree", "-r", "-t", "--name-only", "-z", self.commit))) | {"."}
        return [
            path
            for path in paths
            if any(
                str(part) not in own and os.path.lexists(dependencies / part)
                for part in (Path(path), *Path(path).parents)
            )
        ]

    def write_files(self, dependencies: Path | None) -> None:
        """Copied, not linked: a patch must not be able to change what the next job gets."""
        if dependencies:
            subprocess.run(["cp", "-a", f"{dependencies}/.", self.checkout], check=True, capture_output=True)
        git(self.checkout, "checkout-index", "--all", "--force", "--index")

    def run(self, argv: Sequence[str], timeout: float, *, network: bool = False) -> Finished:
        """Run a command in the checkout. It may tamper with .git, so git must not be run there afterwards."""
        env = self._surroundings.environment(self._suite.env, network=network)
        if not self._surroundings.has(argv[0], env):
            where = "the sandbox; see TIERGATE_SANDBOX_MOUNTS" if self._suite.sandbox else "the worker"
            raise MissingProgram(f'there is no program "{argv[0]}" to run in {where}')
        # Only `setup` has the network. It runs no patch, and may install more than a test should write.
        meter = Meter(self._limits, [self.checkout, self._scratch]) if self._suite.sandbox and not network else None
        command = self._surroundings.command(self._limits.applied_to(argv) if meter else argv, network=network)
        finished = run_command(command, self.checkout, env, timeout, self._wanted, self._lock, meter)
        return finished._replace(tail=without(self._secrets, finished.tail))

    def _matching(self, pattern: str) -> list[Path]:
        """The paths that match, except any reached through a symlink that leads out of the checkout."""
        try:
            found = list(self.checkout.glob(pattern))
        except (RecursionError, OSError):
            raise BadReport(f"the checkout's folders are nested too deeply to be searched for {pattern}") from None
        return sorted(path for path in found if path.parent.resolve().is_relative_to(self.checkout))

    def remove_reports(self, pattern: str) -> None:
        for path in self._matching(pattern):
            if path.is_symlink() or not path.is_dir():
                path.unlink()

    def read_reports(self, pattern: str) -> list[Case]:
        if not (files := [path for path in self._matching(pattern) if path.is_file() and not path.is_symlink()]):
            raise BadReport(f"the command wrote no report matching {pattern}")
        cases = (case for path in files for case in read_report(path, self.checkout))
        return [case._replace(cause=without(self._secrets, case.cause)) for case in cases]

    def _setup_key(self, setup: Setup) -> str:
        """A cache key from the commands, and from the files that they or `files` name, or else from the commit."""
        words = {
            word.removeprefix("./") for argv in setup.run for part in argv for word in re.split(r"[\s=;'\"]+", part)
        }
        named = [
            entry
            for entry in names(git(self.checkout, "ls-files", "--stage", "-z"))
            if entry.partition("\t")[2] in words
        ]
        if setup.files:
            named += names(git(self.checkout, "ls-files", "--stage", "-z", "--", *patches.globs(setup.files)))
        return digest(setup.run, self._suite.env, self._suite.sandbox, named or self.commit)

    def dependencies(self) -> Path | None:
        """A folder of what `setup` adds to the base, made here first if need be. Call before `start`."""
        if (setup := self._suite.setup) is None:
            return None
        self.start()
        kept = self._slot / SETUPS / self._setup_key(setup)
        if not kept.exists():
            self._set_up(setup, kept)
        kept.touch()
        for old in sorted(kept.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-SETUPS_KEPT]:
            remove(old)
        return kept

    def _set_up(self, setup: Setup, kept: Path) -> None:
        self.write_files(None)
        base = {Path(name) for name in names(git(self.checkout, "ls-files", "-z"))}
        for number, argv in enumerate(setup.run, 1):
            status, tail, stopped = self.run(argv, setup.timeout, network=True)
            if status != 0:  # The submitter reads this, and the command's arguments may hold a credential.
                ended = stopped or f"exited with status {status}"
                raise Error(f"setup {ended} in its command {number}, `{argv[0]}`: {tail.strip()[-1000:]}")
        remove(self.checkout / ".git")
        for folder in {path.parent for path in base}:  # Bytecode of the base could be taken for the patched code's.
            remove(self.checkout / folder / "__pycache__")
        for path in base:
            if (self.checkout / path).parent.resolve().is_relative_to(self.checkout) and not (
                self.checkout / path
            ).is_dir():
                (self.checkout / path).unlink(missing_ok=True)
        kept.parent.mkdir(exist_ok=True)
        shutil.move(self.checkout, kept)
