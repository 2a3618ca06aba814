"""The `palazzo` program."""


def main() -> None:
    from palazzo.cli.main import run

    run()


if __name__ == "__main__":
    main()
