#!/usr/bin/env python3
"""Set up whatever is missing, then start UNO Access with the arguments given."""

import os
import signal
import subprocess
import sys

from bootstrap import prepare

if __name__ == "__main__":
    command = [prepare(for_checks=False).program("uno-access"), *sys.argv[1:]]
    from uno_access.outputs.program import STARTED_AS

    python = "py" if sys.platform == "win32" else "python3"
    os.environ[STARTED_AS] = subprocess.list2cmdline([python, sys.argv[0]])
    if sys.platform == "win32":  # There, exec would hand the console back to the shell.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
