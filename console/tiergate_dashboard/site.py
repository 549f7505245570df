"""All of the pages."""

from fastapi import FastAPI

from tiergate_dashboard.frame import answer_browsers_with_pages
from tiergate_dashboard.pages import (
    comparison,
    fleet,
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
    trends,
)


def with_dashboard(app: FastAPI) -> FastAPI:
    for pages in (
        sign_in,
        overview,
        runs,
        comparison,
        ranking,
        jobs,
        slices,
        trends,
        traces,
        judges,
        review,
        labels,
        fleet,
    ):
        app.include_router(pages.router)
    answer_browsers_with_pages(app)
    return app
