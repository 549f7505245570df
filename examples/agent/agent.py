"""A parcel shop's agent. Fixed rules stand in for its language model, so that it needs no server to call tools."""

import json
import re

PARCELS = {
    "A17": {"parcel": "A17", "location": "Leeds", "delivery_day": "Tuesday"},
    "B42": {"parcel": "B42", "location": "Bristol", "delivery_day": "Friday"},
}


def track(parcel: str) -> dict:
    return PARCELS.get(parcel, {"parcel": parcel, "status": "not found"})


def reschedule(parcel: str, day: str) -> dict:
    return track(parcel) | {"delivery_day": day}


TOOLS = {"track": track, "reschedule": reschedule}


def _calls(request: str) -> list[tuple[str, dict]]:
    day = re.search(r"to (\w+day)", request)
    parcels = re.findall(r"[A-Z]\d\d", request)
    return [("reschedule", {"parcel": each, "day": day[1]}) if day else ("track", {"parcel": each}) for each in parcels]


def _sentence(result: dict) -> str:
    if "status" in result:
        return f"Parcel {result['parcel']} was not found."
    return f"Parcel {result['parcel']} is in {result['location']}, and its delivery day is {result['delivery_day']}."


def chat(item: dict) -> dict:
    """The whole transcript, in OpenAI's shape. `tiergate run --app agent:chat` can call this too."""
    calls = _calls(item["input"])
    results = [TOOLS[name](**arguments) for name, arguments in calls]
    made = [
        {"id": f"call_{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for n, (name, arguments) in enumerate(calls)
    ]
    return {
        "messages": [
            {"role": "user", "content": item["input"]},
            *([{"role": "assistant", "content": None, "tool_calls": made}] if made else []),
            *(
                {"role": "tool", "tool_call_id": f"call_{n}", "content": json.dumps(each)}
                for n, each in enumerate(results)
            ),
            {"role": "assistant", "content": " ".join(map(_sentence, results)) or "Which parcel do you mean?"},
        ]
    }
