"""A real specialists worker for a fleet. Its runtime and its models are fetched on first use."""

from tests.support.fleet import eventually
from tiergate_config.settings import Settings
from tiergate_config.suites.load import built_in_specialists
from tiergate_console.stack.programs import specialists_python
from tiergate_inference.encoders.catalog import ENGLISH_COMPANIONS
from tiergate_inference.encoders.files import model_folder
from tiergate_inference.encoders.process import has_runtime


def runtime_settings():
    settings = Settings()
    return settings if has_runtime(settings) else Settings(specialists_python=specialists_python())


def runtime_environment():
    return {"TIERGATE_SPECIALISTS_PYTHON": str(runtime_settings().specialists_python or "")}


def start_specialists(fleet, *others):
    """Returns once it serves the built-in suites' models, and these others."""
    models = [*built_in_specialists(), *others]
    folders = [model_folder(model) for model in models]
    for companions in ENGLISH_COMPANIONS.values():
        for model in companions:
            model_folder(model)
    worker = fleet.worker("specialists", f"--models={','.join(models)}", **runtime_environment())
    eventually(lambda: len(getattr(fleet.workers().get(worker.name), "models", ())) > len(folders))
    return worker
