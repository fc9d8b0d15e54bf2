#!/usr/bin/env python3
"""Set up whatever is missing, then start UNO Access with the arguments given."""

import os
import signal
import subprocess
import sys

from bootstrap import prepare

if __name__ == "__main__":
    command = [prepare(for_checks=False).program("uno-access"), *sys.argv[1:]]
    if sys.platform == "win32":  # There, exec would hand the console back to the shell.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
