"""This host's copy of a repository. The repository itself is only ever fetched from."""

import logging
import re
from contextlib import suppress
from pathlib import Path

from tiergate_models.errors import Error
from tiergate_worker.tiers.command.git import GitError, git
from tiergate_worker.tiers.command.storage import locked

log = logging.getLogger(__name__)

_BRANCHES_AND_TAGS = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]
_WANTED = "refs/tiergate/wanted"


class Mirror:
    def __init__(self, folder: Path, repo: str) -> None:
        self.folder, self._repo = folder, repo

    def _commit(self, name: str) -> str | None:
        with suppress(GitError):
            return git(
                self.folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"
            ).strip()
        return None

    def _with_hash(self, ref: str) -> str | None:
        """The local commit whose hash starts with `ref`, if any. A branch named like a hash does not count."""
        commit = self._commit(ref) if re.fullmatch("[0-9a-f]{7,64}", ref) else None
        return commit if commit and commit.startswith(ref) else None

    def _fetch(self, *refspecs: str, prune: bool = False) -> None:
        # No collection of garbage: a job under way may be pinned to a commit that no branch has any more.
        options = ["--quiet", *["--prune"] * prune, "--update-shallow", "--no-auto-gc"]
        git(self.folder, "fetch", *options, "--", self._repo, *refspecs, remote=True)

    def commit_at(self, ref: str) -> str:
        """The commit that `ref` names now. A name is always looked up afresh; a commit only if it is not here yet."""
        if not self._repo.startswith(("/", "~")) and ":" not in self._repo.partition("/")[0]:
            raise Error("`repo` is a relative path, but a service needs a full path or a URL")
        with locked(self.folder):
            if not (self.folder / "HEAD").exists():
                git(self.folder.parent, "init", "--quiet", "--bare", self.folder.name)
            if commit := self._with_hash(ref):
                return commit
            try:
                self._fetch(*_BRANCHES_AND_TAGS, prune=True)
            except GitError as error:
                log.warning("a repository cannot be fetched: %s", error)
                cause = re.sub(r"'[^']*'|\S*[/@]\S*", "…", str(error))  # The submitter may not know where it is.
                raise Error(f"the repository cannot be fetched: {cause}") from None
            with suppress(GitError):  # Some refs are on no branch, such as a detached HEAD or a pull request's.
                if commit := self._with_hash(ref):
                    return commit
                # No --prune here: with a short `ref`, it would delete the ref that the previous job fetched.
                self._fetch(f"+{ref}:{_WANTED}")
                if commit := self._commit(_WANTED):
                    return commit
        raise Error(f'the repository has no commit, branch or tag "{ref}"')
