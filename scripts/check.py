#!/usr/bin/env python3
"""Set up whatever is missing, then run every check. Arguments go to pytest."""

import subprocess
import sys

from bootstrap import ROOT, prepare


def main() -> int:
    environment = prepare(for_checks=True)
    checks = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "types": ["mypy"],
        "layers": ["lint-imports", "--no-logo"],
        "catalogues": ["python", "scripts/catalogues.py", "--check"],
        # The slow tests wait on speech and not on the processor, so they overlap well.
        "tests": ["pytest", "--numprocesses=3", "--dist=worksteal", *sys.argv[1:]],
    }
    failed = []
    for name, (program, *arguments) in checks.items():
        print(f"Checking {name}.", file=sys.stderr, flush=True)
        if subprocess.call([environment.program(program), *arguments], cwd=ROOT):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(1)
