"""A service that tells customers when their parcel comes. Templates stand in for its two model versions."""

from pathlib import Path

import tiergate

SUITE = Path(__file__).with_name("suite.yaml")
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]

client = tiergate.Client()


def write_answer(model: str, day: str) -> str:
    """The new version has gone bad: it leaves out the days late in the week."""
    return "Your parcel is on its way." if model == "v2" and day in DAYS[2:] else f"Your parcel comes on {day}."


def handle(number: int) -> str:
    model, day = "v2" if number % 3 == 0 else "v1", DAYS[number % 5]
    answer = write_answer(model, day)
    item = {"input": "When does my parcel come?", "delivery_day": day, "model": model, "output": answer}
    client.observe(SUITE, item, sample=0.25, correlation_id=f"request-{number}")
    return answer


def fixed(item: dict) -> str:
    return write_answer("v1", item["delivery_day"])


if __name__ == "__main__":
    for number in range(600):
        handle(number)
    client.flush()
    print(client.observed)
