"""Keys, tokens and passwords: by their vendors' shapes, and by the names that they are given. No network is used."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from tiergate_privacy.spans import SECRET, Span

# Those of detect-secrets' rules that go by a token's own shape.
_DETECTORS = {
    "aws.AWSKeyDetector": "AWS key",
    "azure_storage_key.AzureStorageKeyDetector": "Azure storage key",
    "discord.DiscordBotTokenDetector": "Discord token",
    "github_token.GitHubTokenDetector": "GitHub token",
    "gitlab_token.GitLabTokenDetector": "GitLab token",
    "jwt.JwtTokenDetector": "JSON web token",
    "mailchimp.MailchimpDetector": "Mailchimp key",
    "pypi_token.PypiTokenDetector": "PyPI token",
    "sendgrid.SendGridDetector": "SendGrid key",
    "slack.SlackDetector": "Slack token",
    "square_oauth.SquareOAuthDetector": "Square secret",
    "stripe.StripeDetector": "Stripe key",
    "telegram_token.TelegramBotTokenDetector": "Telegram token",
    "twilio.TwilioKeyDetector": "Twilio key",
}
# Shapes that it lacks.
_SHAPES = {
    r"sk-(?=[\w-]{0,60}[0-9A-Z])(?:[a-z0-9]{2,8}-){0,2}(?:[A-Za-z0-9]{20}|(?=[\w-]{0,40}[A-Z])[\w-]{32})": "API key",
    r"github_pat_\w{22}": "GitHub token",
    r"AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{30}": "Google key",
    r"hf_[A-Za-z0-9]{34}": "Hugging Face token",
    r"(?:[sr]k_test|whsec)_[A-Za-z0-9]{24}": "Stripe key",
    r"xapp-[0-9]-[A-Z0-9]{8}": "Slack token",
    r"hvs\.[\w-]{24}|dckr_pat_[\w-]{27}|key-[0-9a-f]{32}": "access token",
    r"tg_[0-9a-f]{48}": "tiergate key",
    r"(?:npm|gsk|r8|shpat|shpss|dop_v1|sbp|lin_api)_[A-Za-z0-9]{30}|(?:xai|pplx|nvapi)-[\w-]{40}"
    r"|dapi[0-9a-f]{32}": "API key",
}
# The rules see a long token in windows, since some would take quadratic time on the whole of it.
WINDOW, STEP = 320, 200
_TOKEN = re.compile(r"[A-Za-z0-9_+/=.:-]{20,}+")
_REST = re.compile(r"(?:[A-Za-z0-9_+/=-]++|\.(?=[A-Za-z0-9_-]))*+")
_PRIVATE_KEY = re.compile(
    r"(?:-----? ?BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY|PuTTY-User-Key-File)(?P<body>(?:(?!-- ?END ).){0,16000}+)", re.DOTALL
)
_BASE_64 = re.compile(r"[A-Za-z0-9+/]{16,}+=*")
_NAME = (
    r"(?:(?P<password>pass(?:word|wd|phrase|wort)|(?<![a-z])pwd|_pass)|secret|(?<!page)(?<!page_)token|credentials?"
    r"|(?:api|access|private|secret|auth|signing|encryption|license)[_ -]?key|(?-i:_KEY(?<!PUBLIC_KEY)))"
    r"(?:_(?!url|uri|name|id|file|path|type|hash|field|label|env|hint|error|prompt|regex)[a-z]{1,12}+)?"
)
# Code, settings, a call's second argument, XML, a Kubernetes entry, and prose.
_GIVES = (
    r"[\"'`*\]]{0,3} {0,40}(?:: ?str ?=|:=|=>|[:=])|(?-i:(?<=[A-Z]))[\"'],(?= ?[\"'])|>|\n {0,40}value:"
    r"| (?:for [\w ]{1,30} )?is:?|(?: to|(?-i:(?<=PASSWORD)))(?= [\"'`])|(?<=--password)(?= )"
)
_VALUE = (
    r"(?P<quote>\\?[\"'`])(?P<quoted>[^\n\"'`]{6,300}?)(?P=quote)"
    r"|[\"'`]?(?P<bare>[^\s\"'`,;<>()\[\]{}\\]{6,300}+)(?![(\[])"
)
_NAMED = re.compile(rf"{_NAME}(?:{_GIVES})[* \t]{{0,40}}(?:{_VALUE})", re.IGNORECASE)
_IN_A_URL = re.compile(r"://[^\s:/@\"',]{0,100}+:(?P<value>[^\s/\"']{3,200})@")
_FOR_CURL = re.compile(r" (?:-u|--user) [\"']?[\w.@-]{1,64}+:(?P<value>[^\s\"']{6,200}+)")
_IN_A_HEADER = re.compile(r"(?i)\b(?:bearer|authorization\W{1,4}(?:basic|token)) (?P<value>[a-z0-9._~+/=-]{16,}+)")
_BLANKED = re.compile(
    r"(.)\1{5}|x{4}|X{4}|\.\.\.|…|\*\*\*|^(?:\$[{(]|\$(?:[A-Z_]+|[a-z_]+)$|%[s(]|%\w+%$|[<{\[].*[>}\]]$|\{\{|\[masked)"
    r"|^[A-Z]+(?:_[A-Z]+)+$"
)
_STAND_IN = {"your", "example", "placeholder", "changeme", "dummy", "redacted", "insert", "replace", "here", "todo"}
_PLAIN_WORDS = re.compile(
    r"(?:my|your|the|new|old|db|api|user|test|some|pass(?:word|wd)?|pwd|secret|token|key|string|str|none|null|true"
    r"|false|required|optional|hidden|value|change|me|123(?:456?)?|[-_.])+",
    re.IGNORECASE,
)
_CODE_OR_WORDS = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+|[a-z]+(?:_[a-z0-9]{1,8})+|[a-z0-9]{1,8}(?:-[a-z]+)+")
_A_PLACE = re.compile(r"http|[.~]/|/[a-z]+[/.]")
_A_MESSAGE = re.compile(r"^[A-Z]|password|\b(?:a|an|is|be|the|to|of|not|must|too|or|and)\b")


@cache
def _rules() -> tuple[re.Pattern[str], list[str]]:
    """One pattern, with a group for each title. Loading the library takes time, so it waits for a likely token."""
    rules = []
    for path, title in _DETECTORS.items():
        module, name = path.split(".")
        rules += [
            (each.pattern, title) for each in getattr(import_module(f"detect_secrets.plugins.{module}"), name).denylist
        ]
    rules += _SHAPES.items()
    either = "|".join(f"(?P<rule{n}>{pattern})" for n, (pattern, _) in enumerate(rules))
    return re.compile(f"(?<![A-Za-z0-9])(?:{either})"), [title for _, title in rules]


def _is_placeholder(value: str) -> bool:
    stands_in = not _STAND_IN.isdisjoint(re.split(r"[-_. ]", value[:WINDOW].lower()))
    return stands_in or bool(_BLANKED.search(value[:40])) or (len(value) < 30 and bool(_PLAIN_WORDS.fullmatch(value)))


def _by_shape(text: str) -> Iterator[Span]:
    done = 0
    for token in _TOKEN.finditer(text):
        if not re.search("[0-9]|[A-Z].*?[A-Z]", token[0]):
            continue
        pattern, titles = _rules()
        for start in range(token.start(), token.end(), STEP):
            while done < (limit := min(start + WINDOW, token.end())) and (
                found := pattern.search(text, max(start, done), limit)
            ):
                done = (_REST.match(text, found.end()) or found).end()
                if not _is_placeholder(found[0]):
                    yield Span(found.start(), done, SECRET, titles[int((found.lastgroup or "").removeprefix("rule"))])


def _is_a_value(found: re.Match[str], value: str) -> bool:
    """And not a word of the sentence, a form's message, or a variable's name."""
    mixed, quoted = bool(re.search("[0-9]", value) and re.search("[A-Za-z]", value)), bool(found["quote"])
    if _A_PLACE.match(value) or (not quoted and _CODE_OR_WORDS.fullmatch(value)):
        return False
    if " " in value:
        return bool(found["password"]) and not _A_MESSAGE.search(value)
    if found["password"]:
        return mixed or quoted or bool(re.search(r"\w[!@#$%^&]\w", value))
    return len(value) >= 12 and len(set(value)) >= 8 and (mixed or len(re.findall("[a-z][A-Z]", value)) >= 5)


def secrets_in(text: str) -> Iterator[Span]:
    """They may overlap."""
    yield from _by_shape(text)
    for found in _PRIVATE_KEY.finditer(text):
        if (lines := list(_BASE_64.finditer(text, *found.span("body")))) and not _is_placeholder(lines[-1][0][-20:]):
            yield Span(lines[0].start(), lines[-1].end(), SECRET, "private key")
    for found in _NAMED.finditer(text):
        value = found["quoted"] or re.split(r"&\w+=", found["bare"])[0].rstrip(".*:")
        if not _is_placeholder(value) and _is_a_value(found, value):
            start = found.start("quoted" if found["quote"] else "bare")
            yield Span(start, start + len(value), SECRET, "password" if found["password"] else "key or token")
    for found in (*_IN_A_URL.finditer(text), *_FOR_CURL.finditer(text)):
        if not _is_placeholder(found["value"]):
            yield Span(*found.span("value"), SECRET, "password")
    for found in _IN_A_HEADER.finditer(text):
        if not _is_placeholder(found["value"]) and re.search("[0-9=]", found["value"]):
            yield Span(*found.span("value"), SECRET, "authorization token")
