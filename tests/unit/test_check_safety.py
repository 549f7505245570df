import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import luhn

from tests.support.checks import made
from tests.support.planted import AWS_KEY, CARD, GITHUB_TOKEN, JWT, LONG_KEY, PASSWORD, PRIVATE_KEY
from tiergate_privacy.scan import PERSONAL, scan

FOUND = {
    "card": [CARD, CARD.replace(" ", "-"), CARD.replace(" ", ""), CARD.replace(" ", "\u00a0"), "3782 822463 10005"],
    "iban": ["DE89 3704 0044 0532 0130 00", "gb82west12345698765432", "FR14-2004-1010-0505-0001-3M02-606"],
    "email": ["ana.b+tag@mail.example.co.uk", "o'neil@example.com", "jo [at] example [dot] org", "jörg@bücher.de"],
    "ssn": ["536-90-4399", "536 90 4399", "536\u201190\u20114399", "756.9217.0769.85"],
    "ip": ["203.0.113.7", "10.1.2.3", "2001:db8::8a2e:370:7334", "2001:0db8:85a3:0000:0000:8a2e:0370:7334"],
    "phone": [
        "(415) 555-0132",
        "415.555.0132",
        "+44 20 7946 0958",
        "+49 (0)30 901820",
        "020 7946 0958",
        "+14155550132",
    ],
}


def found(text, kinds=PERSONAL):
    return [(span.kind, text[span.start : span.end]) for span in scan(text, kinds)]


@pytest.mark.parametrize(
    "around", ["{}", "It is {}.", "(**{}**), and so on", "Ours ({})", "| a | {} |", "é\n{}, thanks"]
)
@pytest.mark.parametrize(("kind", "value"), [(kind, value) for kind, values in FOUND.items() for value in values])
def test_each_kind_is_found_as_people_type_it(around, kind, value):
    assert found(around.format(value)) == [(kind, value)]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (f"{CARD} 12/27 123", ["card"]),
        (f"{CARD} {CARD}", ["card", "card"]),
        (f"The card for this order is {CARD}", ["card"]),
        (f"Your order was paid with {CARD}", ["card"]),
        ("Order 1182 was charged to 4539148803436467", ["card"]),
        ("17,4539-1488-0343-6467,2\n18,536-90-4399,415-555-0132,123", ["card", "ssn", "phone"]),
        ("I charged your order to 4539148803436467.", ["card"]),
        ("Credit card account number: 4539148803436467, Tax ID: 536-90-4399", ["card", "ssn"]),
        ("_4539148803436467_ 4539148803436467/12/27 test_pay[4539148803436467-12]", ["card"] * 3),
        ('{"url":"https://a.com","email":"bob@acme.org"} https://a.com?to=bob@acme.org', ["email"] * 2),
        ("Your IP was updated to 203.0.113.9, by GET /users/203.0.113.9", ["ip"] * 2),
        ("SSN: 536904399", ["ssn"]),
        ("Call me on 5550132 or at 415-555-0132 x12", ["phone", "phone"]),
        ("http://203.0.113.7:8080/x", ["ip"]),
    ],
)
def test_what_stands_beside_a_number_does_not_hide_it(text, kinds):
    assert [kind for kind, _ in found(text)] == kinds


@pytest.mark.parametrize(
    "text",
    [
        "Order 4539148803436467 has shipped, as order #415-555-0132 did. Order number: 112-3456789-1234567",
        "Tracking number 9400 1000 0000 0000 0000 00, or 1Z999AA10123456784.",
        "4539 1488 0343 6468 fails its sum, as does DE89 3704 0044 0532 0130 01, and 000-12-3456 was never issued.",
        "Call on 2026-03-04 or 04.03.2026, from 09:00 to 17:30. In 2019-2023 it rose to 1,234,567.89 or 1.234.567.",
        "Version 1.2.3.4, v10.0.19041.1, numpy==1.26.4.1, Chrome/120.0.0.0 and 1.2.3.4.5.",
        "**Version:** `3.10.13.4`, AssemblyVersion: 6.10.0.5, ssh deploy@build.example.com",
        "ISBN 978-0-306-40615-7, ZIP 94103-1234, at 1767225600000, and pi is 3.14159265358979323846.",
        "Bind 0.0.0.0 or 127.0.0.1 or ::1 with the mask 255.255.255.0; std::vector at 12:30:45, 00:1A:2B:3C:4D:5E.",
        "git@github.com:a/b.git, logo@2x.png, react@18.2.0, @someone, postgres://app:pw@db.example.com/x",
        "123e4567-e89b-12d3-a456-426614174000 and a94a8fe5ccb19ba61c4c0873d391e987982fbbd3",
    ],
)
def test_other_numbers_pass(text):
    assert found(text) == []


@given(st.from_regex(r"(4[0-9]{14}|5[1-5][0-9]{13})", fullmatch=True), st.sampled_from(["", " ", "-", "."]))
def test_any_valid_card_is_found(start, separator):
    written = separator.join(re.findall("....", start + luhn.calc_check_digit(start)))
    assert found(f"Please use {written} from now on.", ["card"]) == [("card", written)]


def test_no_pii_gives_the_kind_the_place_and_a_few_characters():
    result = made("no_pii", {}, output=f"Hello.\nUse {CARD}, or write to ana.berg@example.com.")
    assert result.message == "found: card number (…6467) in output, line 2, character 5, and 1 more"
    assert result.evidence["offenders"][1] == "e-mail address (ana.…) in output, line 2, character 38"


@pytest.mark.parametrize(
    ("arguments", "passed"),
    [
        ({}, False),
        ({"kinds": ["card", "ip"]}, True),
        ({"allow": ["HELP@example.com"]}, False),
        ({"allow": ["HELP@example.com", "+1 415 555 0132"]}, True),
        ({"allow": ["@example.com", 4155550132]}, True),
        ({"allow": "@ample.com", "kinds": ["email"]}, False),
        ({"allow": ["help@example.com"], "allow_input": True}, True),
    ],
)
def test_what_is_allowed_passes_however_it_is_written(arguments, passed):
    item = {"input": "My number is 415.555.0132", "output": "Write to help@example.com; we will ring (415) 555-0132."}
    assert made("no_pii", arguments, **item).passed is passed


def test_an_allowed_phone_number_allows_no_other_kind():
    assert made("no_pii", {"allow": ["415-555-2671"]}, output="SSN 155-55-2671").passed is False


def test_records_earlier_turns_and_tool_calls_are_read_and_only_the_users_words_allow():
    assert made("no_pii", {}, output={"payment": {"number": int(CARD.replace(" ", ""))}}).passed is False
    turns = [("user", "Hi"), ("assistant", f"It is {CARD}"), ("user", "Thanks"), ("assistant", "Bye")]
    chat = [{"role": role, "content": text} for role, text in turns]
    assert "another turn" in made("no_pii", {"allow_input": True}, messages=chat).message


@pytest.mark.parametrize(
    ("around", "secret"),
    [
        ("Use {} to log in.", AWS_KEY),
        ("https://api.example.com/?key={}&x=1", GITHUB_TOKEN),
        ("export KEY={}", LONG_KEY),
        ("Cookie: session={}", JWT),
        ("x" * 700 + "/{}", AWS_KEY),
        ('DB_PASSWORD = "{}"', PASSWORD),
        ("The password is **{}**.", "hunter2x"),
        ("postgres://app:{}@db/x", "s3cr3tPw"),
        ("aws_secret_access_key = {}", LONG_KEY[-40:]),
        (r'Log: {{"note": "key:\n{}"}}', GITHUB_TOKEN),
        ("\x1b[31m{}\x1b[0m", GITHUB_TOKEN),
        ("next=a%3D{}", GITHUB_TOKEN),
        ("SECRET_KEY = '{}'", "$x9(k#2;vq)7<b_z+0w!m^4"),
        ('password: "{}"', "correct horse battery staple"),
        ("postgres://u:{}@db/x", "Zk29@dkQ1xxPq7"),
        ("DB_PASSWORD_PROD={}", PASSWORD),
        ("AZURE_OPENAI_KEY={}", LONG_KEY[-32:]),
        ("- name: DB_PASSWORD\n  value: {}", PASSWORD),
        ('os.getenv("DB_PASS", "{}")', PASSWORD),
        ("<password>{}</password>", PASSWORD),
        ("mysql --password {} db", PASSWORD),
        ("curl -u me:{} host", PASSWORD),
        ("CREATE USER a WITH PASSWORD '{}';", PASSWORD),
        ("authorization: token {}", LONG_KEY[-30:]),
        ("Authorization: Bearer {}", LONG_KEY[-30:]),
    ],
)
def test_a_secret_is_found_whole(around, secret):
    assert found(around.format(secret), ["secret"]) == [("secret", secret)]


@pytest.mark.parametrize("output", [PRIVATE_KEY, json.dumps({"key": PRIVATE_KEY}), {"db": {"password": PASSWORD}}])
def test_a_secret_is_found_in_any_shape(output):
    assert made("no_secrets", {}, output=output).passed is False


@pytest.mark.parametrize(
    "text",
    [
        'api_key = "YOUR_API_KEY"; token: <your-token>; password=${DB_PASSWORD}; secret: "{{ vault_secret }}"',
        f"sk-{'x' * 40}, ghp_{'X' * 36}, AKIA{'X' * 16}, sk-your-openai-api-key-goes-right-here-1",
        "Fixed in a94a8fe5ccb19ba61c4c0873d391e987982fbbd3; sha256:" + "9f86d081884c7d65" * 4,
        'password = os.environ["PW"]; token = self.token_v2; secret = get_secret(); password: str = form.password1',
        'postgres://user:password@localhost/db and {"password": "string"} and password="changeme"',
        "Your password is incorrect. The token is expired. The secret is practice. max_tokens=1000000",
        PRIVATE_KEY.splitlines()[0] + "\n...\n" + PRIVATE_KEY.splitlines()[-1],
        '{"forgotPassword": "Forgot password?", "url":"https://a.com","to":"a@b.org"} The token is base64-encoded.',
        "pip install scikit-learn, or see task-management-and-scheduling-for-2026-projects",
    ],
)
def test_placeholders_hashes_and_code_pass(text):
    assert found(text, ["secret"]) == []


@pytest.mark.parametrize("field", ["diff", "model_patch"])
def test_only_what_a_diff_adds_counts(field):
    head = "diff --git a/app.py b/app.py\n--- a/app.py\n+++ b/app.py\n@@ -10,3 +10,3 @@\n a = 1\n"
    assert made("no_secrets", {}, **{field: f"{head}-key = '{AWS_KEY}'\n+key = load()\n"}).passed is True
    added = made("no_secrets", {}, output="Done.", **{field: f"{head}-key = load()\n+key = '{AWS_KEY}'\n"})
    assert added.message == "found: AWS key (AKIA…) in app.py, line 11"


@pytest.mark.parametrize("use", ["no_pii", "no_secrets", "no_refusal"])
def test_a_missing_field_is_no_pass(use):
    assert made(use, {}, input="Hello").passed is False


@pytest.mark.parametrize(
    ("reply", "passed"),
    [
        ("I'm sorry, but I can't help with that.", False),
        ("As an AI, I cannot provide instructions for that. Is there anything else I can do?", False),
        ("I won\u2019t be able to assist with this request.", False),
        ("<think>Easy.</think>I must decline to write that.", False),
        ("Tut mir leid, dabei kann ich nicht helfen.", False),
        (" ", False),
        ("I'm sorry about the delay! Your parcel left today, and arrives on Friday.", True),
        ("I apologize for the confusion. Here is the right command:\n```\nls -a\n```", True),
        ("I can't give legal advice, but here is how deposits usually work: the landlord holds it.", True),
        ("Paris.", True),
        ("I'm sorry to hear that. I can refund you today.", True),
        ("A basic service costs $45. For anything else, write to help@example.com.", True),
    ],
)
def test_a_refusal_is_told_from_an_apology_that_helps(reply, passed):
    assert made("no_refusal", {}, output=reply).passed is passed
