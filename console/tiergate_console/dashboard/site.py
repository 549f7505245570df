"""All of the pages."""

from fastapi import FastAPI

from tiergate_console.dashboard import comparison, jobs, judges, labels, overview, review, runs, signing_in, slices
from tiergate_console.dashboard.frame import answer_browsers_with_pages


def with_dashboard(app: FastAPI) -> FastAPI:
    for pages in (signing_in, overview, runs, comparison, jobs, slices, judges, review, labels):
        app.include_router(pages.router)
    answer_browsers_with_pages(app)
    return app
