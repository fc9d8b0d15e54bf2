#!/usr/bin/env python3
"""Set up whatever is missing, then run every check. Arguments go to pytest.

With --windows, run the tests under Wine instead. They also need micromamba.
"""

import shutil
import subprocess
import sys

from bootstrap import ROOT, prepare

WINDOWS = "--windows"
# Pinned, since its verdict changes between releases. npx fetches it once, into its own cache.
TYPESCRIPT = "typescript@5.9.3"


def main() -> int:
    for_windows = WINDOWS in sys.argv
    given = [argument for argument in sys.argv[1:] if argument != WINDOWS]
    if for_windows and not shutil.which("micromamba"):
        sys.exit("The Windows tests get their Python through micromamba. Install it first.")
    environment = prepare(for_checks=True, for_windows=for_windows)
    checks = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "types": ["mypy"],
        "types on Windows": ["mypy", "--platform=win32", "uno_access"],
        "types of the page": [
            "npx",
            "--yes",
            f"--package={TYPESCRIPT}",
            "tsc",
            "-p",
            "uno_access/web",
        ],
        "layers": ["lint-imports", "--no-logo"],
        "catalogues": ["python", "scripts/catalogues.py", "--check"],
        # The slow tests wait on speech and not on the processor, so they overlap well.
        "tests": ["pytest", "--numprocesses=4", "--dist=worksteal", *given],
    }
    if for_windows:
        checks = {"Windows": ["pytest", "tests/windows", *given]}
    failed = []
    for name, (program, *arguments) in checks.items():
        print(f"Checking {name}.", file=sys.stderr, flush=True)
        path = shutil.which(program) if program == "npx" else environment.program(program)
        if path is None:
            print(f"{program} is missing. Install Node.js and npm.", file=sys.stderr)
        if path is None or subprocess.call([path, *arguments], cwd=ROOT):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(1)
