"""All of the pages."""

from fastapi import FastAPI

from tiergate_console.dashboard import jobs, judges, overview, review, runs, signing_in, slices


def with_dashboard(app: FastAPI) -> FastAPI:
    for pages in (signing_in, overview, runs, jobs, slices, judges, review):
        app.include_router(pages.router)
    return app
