"""The API without its reconciler, which would mend a broken chain or chord before a test could notice."""

from tiergate_console.cli import main
from tiergate_worker.broker.reconciler import Reconciler

if __name__ == "__main__":
    Reconciler.start = Reconciler.stop = lambda self: None
    main()
