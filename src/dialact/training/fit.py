"""The one way that anything is trained by gradient."""

from dialact.run import Run
from dialact.training.task import Schedule, Task


def fit(task: Task, schedule: Schedule, run: Run) -> None:
    """Train the task's module, and leave it with the weights that validated best."""
    # Lightning takes seconds to import, and checking parameters or predicting does not need it.
    from dialact.training.lightning import run_loop

    run_loop(task, schedule, run)
