"""Google's Gemini, whose keys are in camel case over HTTP and in snake case from its Python library."""

from typing import Any

from tiergate_models.item.replies.messages import (
    ASSISTANT,
    SYSTEM,
    USER,
    Json,
    Part,
    Text,
    Thought,
    Unreadable,
    call,
    first,
    listed,
    media,
    result,
)

_CANDIDATE = {"finishReason", "finish_reason", "safetyRatings", "safety_ratings"}


def _is_candidate(value: Any) -> bool:
    content = value.get("content") if isinstance(value, dict) else None
    in_parts = isinstance(content, dict) and bool(content.keys() & {"parts", "role"})
    return in_parts or (isinstance(value, dict) and bool(value.keys() & _CANDIDATE))


def response(value: Json) -> list[Any] | None:
    match value:
        case {"candidates": [one]} if _is_candidate(one):
            content = one["content"] if isinstance(one.get("content"), dict) else {}
            ending = first(one, "finishReason", "finish_reason")
            earlier = first(value, "automaticFunctionCallingHistory", "automatic_function_calling_history")
            return [*listed(earlier), {"role": ASSISTANT, "parts": content.get("parts"), "finish_reason": ending}]
        case {"candidates": [one, *others]} if _is_candidate(one):
            raise Unreadable(f"it has {len(others) + 1} candidates, and only one can be judged")
        case {"promptFeedback": dict()} | {"prompt_feedback": dict()} if not value.keys() & {"content", "output"}:
            return [{"role": ASSISTANT, "parts": [], "finish_reason": "SAFETY"}]  # A blocked prompt gets no candidate.
        case {"parts": [{"thought": True}, *_] as parts} if len(value) == 1:
            return [{"role": ASSISTANT, "parts": parts}]
        case {"contents": [{"parts": list()}, *_] as contents}:
            system = first(value, "systemInstruction", "system_instruction")
            turns = [{"role": USER} | each if isinstance(each, dict) else each for each in contents]
            return [system | {"role": SYSTEM}, *turns] if isinstance(system, dict) else turns
    return None


def _unwrapped(body: Any) -> Any:
    """A response must be an object, so any other result is put under one key."""
    wrapped = isinstance(body, dict) and len(body) == 1 and body.keys() & {"output", "result", "content", "error"}
    return next(iter(body.values())) if wrapped else body


def part(value: Json) -> list[Part] | None:
    match value:
        case _ if not value:
            return []
        case {"type": "executable_code" | "code_execution_result" as kind} if kind in value:  # As LangChain has them.
            return part({kind: inner if isinstance(inner := value[kind], dict) else {"code": inner, "output": inner}})
        case {"type": _}:
            return None
        case {"functionCall": {"name": str(name)} as made} | {"function_call": {"name": str(name)} as made}:
            return [call(name, first(made, "args", "arguments"), made.get("id"))]
        case {"functionResponse": dict(given)} | {"function_response": dict(given)}:
            failed = isinstance(body := given.get("response"), dict) and body.keys() == {"error"}
            return [result(_unwrapped(body), first(given, "id", "name"), failed=failed)]
        case {"toolCall": dict(made)} | {"tool_call": dict(made)}:
            name = str(first(made, "toolName", "tool_name", "toolType", "tool_type"))
            return [call(name, made.get("args"), made.get("id"))]
        case {"toolResponse": dict(given)} | {"tool_response": dict(given)}:
            return [result(_unwrapped(given.get("response")), given.get("id"))]
        case {"executableCode": dict(made)} | {"executable_code": dict(made)}:
            return [call("code_execution", {"code": made.get("code")})]
        case {"codeExecutionResult": dict(given)} | {"code_execution_result": dict(given)}:
            return [
                result(given.get("output"), "code_execution", failed=given.get("outcome") not in (None, "OUTCOME_OK"))
            ]
        case {"thought": True}:
            return [Thought(str(value.get("text", "")))]
        case {"text": str(text)} if "role" not in value:
            return [Text(text)]
        case {"thoughtSignature": _} | {"thought_signature": _} if len(value) == 1:
            return []
    data = first(value, "inlineData", "inline_data", "fileData", "file_data")
    return [media(first(data, "mimeType", "mime_type"))] if isinstance(data, dict) else None
