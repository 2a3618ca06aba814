"""The `palazzo` program."""

import sys


def main() -> None:
    # A hook runs after every turn of a chat, and must neither pay for the command line nor fail as it does.
    if "hook" in sys.argv:
        from palazzo.hooks.entry import run_if_hook

        run_if_hook(sys.argv[1:])
    elif sys.platform == "win32" and len(sys.argv) == 1:
        from palazzo.hooks.entry import run_if_bare_hook

        run_if_bare_hook()

    from palazzo.cli.main import run

    run()


if __name__ == "__main__":
    main()
