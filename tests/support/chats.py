"""One conversation in each vendor's shape. A round is the calls that are made together, as (name, arguments)."""

import json


def openai(*rounds, question="What is the weather?", answer="It is mild.", result="mild"):
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": question}]
    for number, calls in enumerate(rounds):
        written = [
            {
                "id": f"c{number}{at}",
                "type": "function",
                "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
            }
            for at, (name, given) in enumerate(calls)
        ]
        messages.append({"role": "assistant", "content": None, "tool_calls": written})
        messages += [{"role": "tool", "tool_call_id": call["id"], "content": result} for call in written]
    return [*messages, {"role": "assistant", "content": answer}]


def anthropic(*rounds, question="What is the weather?", answer="It is mild.", result="mild"):
    messages = [{"role": "user", "content": [{"type": "text", "text": question}]}]
    for number, calls in enumerate(rounds):
        written = [
            {"type": "tool_use", "id": f"c{number}{at}", "name": name, "input": given}
            for at, (name, given) in enumerate(calls)
        ]
        thought = {"type": "thinking", "thinking": "A tool would help.", "signature": "s"}
        messages.append({"role": "assistant", "content": [thought, *written]})
        results = [
            {"type": "tool_result", "tool_use_id": call["id"], "content": [{"type": "text", "text": result}]}
            for call in written
        ]
        messages.append({"role": "user", "content": results})
    return [*messages, {"role": "assistant", "content": [{"type": "text", "text": answer}]}]


VENDORS = [openai, anthropic]
