"""The API without its reconciler, which would mend a broken chain or chord before a test could notice."""

from tiergate_api.background.reconciler import Reconciler
from tiergate_console.cli import main

if __name__ == "__main__":
    Reconciler.start = Reconciler.stop = lambda self: None
    main()
