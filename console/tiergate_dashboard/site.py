"""All of the pages."""

from fastapi import FastAPI

from tiergate_dashboard.frame import answer_browsers_with_pages
from tiergate_dashboard.pages import (
    comparison,
    jobs,
    judges,
    labels,
    overview,
    ranking,
    review,
    runs,
    sign_in,
    slices,
    traces,
)


def with_dashboard(app: FastAPI) -> FastAPI:
    for pages in (sign_in, overview, runs, comparison, ranking, jobs, slices, traces, judges, review, labels):
        app.include_router(pages.router)
    answer_browsers_with_pages(app)
    return app
