"""Reading the dashboard's pages, with a browser or without."""

import html
import re

import httpx

from tests.support.fleet import PATIENCE


def signed_in(fleet, key):
    browser = httpx.Client(base_url=fleet.url, timeout=PATIENCE, follow_redirects=True)
    assert browser.post("/sign-in", data={"key": key}).url.path == "/"
    return browser


def words(markup):
    """What a reader sees, on one line."""
    return " ".join(html.unescape(re.sub(r"</?(?:a|span|strong|q|mark)\b[^>]*>|(<[^>]*>)", _space, markup)).split())


def _space(tag):
    return " " if tag[1] else ""


def rows(markup, after):
    """The cells of the first table that follows this text, without its headings."""
    table = markup.partition(after)[2].partition("</table>")[0]
    return [list(map(words, re.split(r"<td[^>]*>", row)[1:])) for row in re.split(r"<tr[^>]*>", table)[2:]]


def link(markup, title):
    found = re.search(rf'href="([^"]*)"[^>]*>{title}<', markup)
    return found and html.unescape(found[1])


def enter(page, fleet, key, path):
    """Sign a browser's page in, on its way to `path`."""
    page.goto(f"{fleet.url}{path}")
    page.get_by_label("API key").fill(key)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page
