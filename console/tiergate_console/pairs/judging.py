"""Having pairs judged, a run at a time. The runs share a tag, by which the dashboard finds them."""

from collections.abc import Sequence
from uuid import uuid4

from tiergate_console.pairs.answers import Answers, Key, fields_that_rubrics_read, pair_of
from tiergate_console.runs import submission
from tiergate_console.runs.inputs import Chosen
from tiergate_console.terminal import say
from tiergate_models.item.item import Item
from tiergate_reports.pairs.conclusions import Gaps
from tiergate_reports.pairs.matches import RANKING, Match, deciding_panel, match_of


class Judging:
    def __init__(self, choice: Chosen, *, cache: bool) -> None:
        deciding_panel(choice.suite)
        self.choice, self._cache, self._id = choice, cache, uuid4().hex[:16]
        self.cost = 0.0
        self.page: str | None = None
        """In the dashboard, once there is something to see."""

    def judge(self, name: str, pairs: Sequence[tuple[Key, Answers, Answers]], gaps: Gaps) -> list[Match]:
        """In each, the first's answer is the `output`. A max cost holds for all of the runs together."""
        if not pairs:
            return []
        choice, connection, read = self.choice, self.choice.connect(), fields_that_rubrics_read(self.choice.suite)
        items = [pair_of(*pair, read, gaps) for pair in pairs]
        run = submission.start(
            connection,
            choice.suite,
            map(Item.model_validate, items),
            len(items),
            name[:256],
            file=choice.file,
            cache=self._cache,
            tags={RANKING: self._id},
            max_cost=None if choice.max_cost is None else max(choice.max_cost - self.cost, 0),
        )
        self.page = str(connection.http.base_url.copy_with(userinfo=b"")).rstrip("/") + f"/rankings/{self._id}"
        try:
            run = submission.until_done(connection, run)
        except KeyboardInterrupt:  # Nobody would read the rest of its verdicts.
            connection.call("POST", "runs", run.id, "cancel")
            say("Stopped. The votes so far are cached, so repeating this command goes on from here.")
            raise
        self.cost += run.summary.total_cost
        verdicts = submission.verdicts(connection, run)
        return [match_of(choice.suite, item, verdict) for item, verdict in zip(items, verdicts, strict=True)]
