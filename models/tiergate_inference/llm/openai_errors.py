"""The real cause of a failed call to an OpenAI-compatible service, wherever that service puts it."""

import re
from contextlib import suppress
from typing import Any

import httpx

from tiergate_config.servers import Server
from tiergate_inference.llm.http import TOO_LONG, refusal
from tiergate_models.errors import Error
from tiergate_models.text.credentials import without
from tiergate_models.text.printing import plain
from tiergate_net.calls import CallFailed, OutOfCredit, ServerFault
from tiergate_net.http import retry_after

_NO_CREDIT = re.compile("insufficient_quota|credit balance is too low")
_ABOUT_THE_KEY = re.compile(r"key\b|token|credential|authenticat", re.IGNORECASE)


def _error(response: httpx.Response) -> Any:
    """Gemini puts its body in a list."""
    with suppress(ValueError, LookupError, AttributeError):
        if b'"error"' in response.content or not response.is_success:
            body = parsed[0] if isinstance(parsed := response.json(), list) else parsed
            return body.get("error") or (None if response.is_success else body)
    return None if response.is_success else response.text


def _code(error: Any) -> int:
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return int(code) if re.fullmatch("[45][0-9][0-9]", code) else 502


def status_of(response: httpx.Response) -> int:
    """OpenRouter answers 200 before it knows how the call ends, and puts the real status in the body."""
    if not response.is_success:
        return response.status_code
    return _code(error) if (error := _error(response)) else 200


def _in_words(error: Any, server: Server) -> str:
    """Without the key, which some services quote back, and without the flagged text, which is the item's."""
    if isinstance(error, dict) and error.get("message"):
        more = error["metadata"] if isinstance(error.get("metadata"), dict) else {}
        error = "; ".join(str(each) for each in (error["message"], more.get("reasons"), more.get("raw")) if each)
    text = str(error).encode(errors="replace").decode()
    return plain(without(filter(None, [server.api_key()]), text))[:300]


def error_in(response: httpx.Response, server: Server) -> Error | None:
    if (status := status_of(response)) == 200:
        return None
    said, pause = _in_words(_error(response), server), retry_after(response)
    if (status == 402 and pause is None) or (status in (400, 429) and _NO_CREDIT.search(response.text)):
        return OutOfCredit(f"the model server's account has no credit left: {said}")
    if status == 400 and TOO_LONG.search(response.text):
        return CallFailed("the item is too long for the model's context; raise the limit on its server")
    # A key that is quoted in part would get past `_in_words`.
    if status == 401 or (status == 403 and _ABOUT_THE_KEY.search(said) and "flagged" not in said):
        said = f"it refuses {server.key_env}" if server.key_env else f"it wants a key; give {server.where} a key_env"
    return refusal(429 if status == 402 else status, said, pause)


def why_broken_off(choice: dict[str, Any], server: Server) -> Error | None:
    if said := (choice.get("message") or {}).get("refusal"):
        return CallFailed(f"the model refused: {_in_words(said, server)}")
    if (ending := choice.get("finish_reason")) == "content_filter":
        return CallFailed("the model server's content filter stopped the reply")
    if error := choice.get("error"):
        return refusal(_code(error), _in_words(error, server))
    if ending in ("abort", "error"):
        return ServerFault(f'the model server broke off the reply, with the finish_reason "{ending}"')
    return None
