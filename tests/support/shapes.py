"""One exchange, written down in every shape that tiergate reads."""

import json
from typing import NamedTuple


class Exchange(NamedTuple):
    question: str = "What is the weather?"
    calls: tuple = (("weather", {"city": "Oslo"}, {"degrees": 12}),)
    """Each with its name, arguments and result. They are made one after another."""
    thought: str = "Perhaps it snows."
    answer: str = "It is mild."

    @property
    def numbered(self):
        return [(f"c{number}", *call) for number, call in enumerate(self.calls)]


def _asking(it):
    return {"role": "user", "content": it.question}


def _function(call_id, name, given):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(given)}}


def _openai_calls(it):
    for call_id, name, given, result in it.numbered:
        yield {"role": "assistant", "content": None, "tool_calls": [_function(call_id, name, given)]}
        yield {"role": "tool", "tool_call_id": call_id, "content": json.dumps(result)}


def openai(it):
    return [
        _asking(it),
        *_openai_calls(it),
        {"role": "assistant", "content": it.answer, "reasoning_content": it.thought},
    ]


def openrouter(it):
    details = [{"type": "reasoning.text", "text": it.thought}]
    return [*openai(it)[:-1], {"role": "assistant", "content": it.answer, "reasoning_details": details}]


def mistral(it):
    parts = [
        {"type": "thinking", "thinking": [{"type": "text", "text": it.thought}]},
        {"type": "text", "text": it.answer},
    ]
    return [*openai(it)[:-1], {"role": "assistant", "content": parts}]


def responses(it):
    items = [{"role": "user", "content": [{"type": "input_text", "text": it.question}]}]
    for call_id, name, given, result in it.numbered:
        items.append({"type": "function_call", "call_id": call_id, "name": name, "arguments": json.dumps(given)})
        items.append({"type": "function_call_output", "call_id": call_id, "output": json.dumps(result)})
    said = [{"type": "output_text", "text": it.answer, "annotations": []}]
    return [
        *items,
        {"type": "reasoning", "id": "r", "summary": [{"type": "summary_text", "text": it.thought}]},
        {"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": said},
    ]


def hosted_tools(it):
    server = {"server_label": "s"}
    made = [
        {"type": "mcp_call", "id": call_id, "name": name, "arguments": json.dumps(given), "output": json.dumps(result)}
        for call_id, name, given, result in it.numbered
    ]
    listing = {"type": "mcp_list_tools", "id": "l", "tools": []}
    return [_asking(it), *(each | server for each in (listing, *made)), *responses(it)[-2:]]


def anthropic(it):
    messages = [_asking(it)]
    for call_id, name, given, result in it.numbered:
        returned = {
            "type": "tool_result",
            "tool_use_id": call_id,
            "content": [{"type": "text", "text": json.dumps(result)}],
        }
        messages.append(
            {"role": "assistant", "content": [{"type": "tool_use", "id": call_id, "name": name, "input": given}]}
        )
        messages.append({"role": "user", "content": [returned]})
    parts = [{"type": "thinking", "thinking": it.thought, "signature": "s"}, {"type": "text", "text": it.answer}]
    return [*messages, {"role": "assistant", "content": parts}]


def gemini(it):
    contents = [{"role": "user", "parts": [{"text": it.question}]}]
    for name, given, result in it.calls:
        contents.append({"role": "model", "parts": [{"functionCall": {"name": name, "args": given}}]})
        contents.append(
            {"role": "user", "parts": [{"functionResponse": {"name": name, "response": {"output": result}}}]}
        )
    return [*contents, {"role": "model", "parts": [{"text": it.thought, "thought": True}, {"text": it.answer}]}]


def bedrock(it):
    messages = [{"role": "user", "content": [{"text": it.question}]}]
    for call_id, name, given, result in it.numbered:
        messages.append(
            {"role": "assistant", "content": [{"toolUse": {"toolUseId": call_id, "name": name, "input": given}}]}
        )
        messages.append(
            {"role": "user", "content": [{"toolResult": {"toolUseId": call_id, "content": [{"json": result}]}}]}
        )
    thought = {"reasoningContent": {"reasoningText": {"text": it.thought, "signature": "s"}}}
    return [*messages, {"role": "assistant", "content": [thought, {"text": it.answer}]}]


def ollama(it):
    messages = [_asking(it)]
    for name, given, result in it.calls:
        messages.append(
            {"role": "assistant", "content": "", "tool_calls": [{"function": {"name": name, "arguments": given}}]}
        )
        messages.append({"role": "tool", "content": json.dumps(result)})
    return [*messages, {"role": "assistant", "content": it.answer, "thinking": it.thought}]


def langchain(it):
    messages = [{"type": "human", "content": it.question}]
    for call_id, name, given, result in it.numbered:
        parsed, raw = {"name": name, "args": given, "id": call_id, "type": "tool_call"}, _function(call_id, name, given)
        messages.append(
            {"type": "ai", "content": "", "tool_calls": [parsed], "additional_kwargs": {"tool_calls": [raw]}}
        )
        messages.append({"type": "tool", "content": json.dumps(result), "tool_call_id": call_id, "status": "success"})
    extras = {"additional_kwargs": {"reasoning_content": it.thought}, "response_metadata": {"model_name": "m"}}
    return [*messages, {"type": "ai", "content": it.answer, "tool_calls": [], "invalid_tool_calls": [], **extras}]


def langchain_stored(it):
    return [{"type": each["type"], "data": each} for each in langchain(it)]


def langchain_serialised(it):
    classes = {"human": "HumanMessage", "ai": "AIMessage", "tool": "ToolMessage"}
    path = ["langchain", "schema", "messages"]
    return [
        {"lc": 1, "type": "constructor", "id": [*path, classes[each["type"]]], "kwargs": each} for each in langchain(it)
    ]


def opentelemetry(it):
    messages = [{"role": "user", "parts": [{"type": "text", "content": it.question}]}]
    for call_id, name, given, result in it.numbered:
        messages.append(
            {"role": "assistant", "parts": [{"type": "tool_call", "id": call_id, "name": name, "arguments": given}]}
        )
        messages.append({"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "response": result}]})
    parts = [{"type": "reasoning", "content": it.thought}, {"type": "text", "content": it.answer}]
    return [*messages, {"role": "assistant", "parts": parts, "finish_reason": "stop"}]


def _ai_sdk_answer(it):
    return [{"type": "reasoning", "text": it.thought}, {"type": "text", "text": it.answer}]


def ai_sdk(it):
    messages = [_asking(it)]
    for call_id, name, given, result in it.numbered:
        named = {"toolCallId": call_id, "toolName": name}
        messages.append({"role": "assistant", "content": [{"type": "tool-call", **named, "input": given}]})
        messages.append(
            {"role": "tool", "content": [{"type": "tool-result", **named, "output": {"type": "json", "value": result}}]}
        )
    return [*messages, {"role": "assistant", "content": _ai_sdk_answer(it)}]


def ai_sdk_interface(it):
    tools = [
        {"type": f"tool-{name}", "toolCallId": call_id, "state": "output-available", "input": given, "output": result}
        for call_id, name, given, result in it.numbered
    ]
    return [
        {"id": "1", "role": "user", "parts": [{"type": "text", "text": it.question}]},
        {"id": "2", "role": "assistant", "parts": [{"type": "step-start"}, *tools, *_ai_sdk_answer(it)]},
    ]


CHATS = [
    openai, openrouter, mistral, responses, hosted_tools, anthropic, gemini, bedrock, ollama, langchain,
    langchain_stored, langchain_serialised, opentelemetry, ai_sdk, ai_sdk_interface,
]  # fmt: skip


def replies(it):
    """The last answer alone: as each vendor's whole response, and as text."""
    completion = {"id": "1", "created": 1, "model": "m", "object": "chat.completion"}
    response = {"id": "resp_1", "created_at": 1, "model": "m", "object": "response", "instructions": "Say snows."}
    settings = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    usage = {"usage": {"input_tokens": 1, "output_tokens": 1}}
    harmony = f"<|channel|>analysis<|message|>{it.thought}<|end|><|start|>assistant<|channel|>final<|message|>"
    return {
        "completion": completion | {"choices": [{"index": 0, "message": openai(it)[-1], "finish_reason": "stop"}]},
        "response": response | settings | {"output": responses(it)[-2:]},
        "anthropic": {"id": "1", "type": "message", "model": "m", **usage, **anthropic(it)[-1]},
        "gemini": {"candidates": [{"content": gemini(it)[-1], "finishReason": "STOP"}], "modelVersion": "m"},
        "bedrock": {"output": {"message": bedrock(it)[-1]}, "stopReason": "end_turn"},
        "ollama chat": {"model": "m", "message": ollama(it)[-1], "done": True},
        "ollama generate": {"model": "m", "response": it.answer, "thinking": it.thought, "done": True, "context": [1]},
        "langchain": langchain(it)[-1],
        "opentelemetry": opentelemetry(it)[-1:],
        "parts": anthropic(it)[-1]["content"],
        "tags": f"<think>\n{it.thought}\n</think>\n\n{it.answer}",
        "opened by the template": f"{it.thought}\n</think>\n\n{it.answer}",
        "brackets": f"[THINK]{it.thought}[/THINK]{it.answer}",
        "harmony": f"{harmony}{it.answer}<|return|>",
    }


def items(it):
    """By name, every item that records the exchange."""
    before = openai(it)[:-1]
    found = {shape.__name__: {"messages": shape(it)} for shape in CHATS}
    found |= {f"{shape.__name__} as the output": {"output": shape(it)} for shape in CHATS}
    found |= {f"reply: {name}": {"messages": before, "output": reply} for name, reply in replies(it).items()}
    found["graph state"] = {"output": {"messages": langchain(it)}}
    found["JSON text"] = {"messages": json.dumps(opentelemetry(it))}
    found["response as JSON text"] = {"messages": before, "output": json.dumps(replies(it)["response"])}
    return found
