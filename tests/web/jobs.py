"""Work for the tests' worker processes."""

import os


def spin(folder, _label=None):
    """Leave a file named after this process, and keep the processor busy until the folder has one named stop."""
    (folder / str(os.getpid())).touch()
    while not (folder / "stop").exists():
        pass
    return "done"
