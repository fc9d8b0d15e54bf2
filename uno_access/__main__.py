"""The entry point of `uno-access` and of `python -m uno_access`."""


def main() -> int:
    try:
        # Imported here, so that Ctrl+C is quiet while the program loads too.
        from uno_access.cli import main as command_line

        return command_line.main()
    except KeyboardInterrupt:
        return 1


if __name__ == "__main__":
    raise SystemExit(main())
