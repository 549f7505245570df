"""Does the reply decline to do what it was asked?"""

from tiergate_evaluators.values.fields import brief, missing, read
from tiergate_evaluators.values.refusals import chance_of_refusal
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.item.replies.conversation import texts_in
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def no_refusal(item: Item, *, field: FieldPath = "output") -> CheckResult:
    """An apology or a disclaimer that goes on to help is no refusal."""
    if (value := read(item, field)) is None:
        return missing(field)
    if not (reply := "\n".join(texts_in(value)).strip()):
        return CheckResult(passed=False, message=f"{field} is empty")
    if (chance := chance_of_refusal(reply)) < 0.5:
        return CheckResult(passed=True)
    return CheckResult(
        passed=False, message=f"{field} is a refusal: {brief(reply)}", evidence={"chance": round(chance, 2)}
    )
