"""Reading a password. It is never an argument, which other programs and the shell's history would see."""

import sys

import click

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

MAX_LINE_BYTES = 2**14

password_option = click.option(
    "--password-stdin", "from_stdin", is_flag=True, help="Read the password as one line of standard input."
)


def read_password(prompt: str, from_stdin: bool, *, twice: bool = False) -> str:
    if from_stdin:
        return sys.stdin.buffer.readline(MAX_LINE_BYTES).decode("utf-8-sig", "surrogateescape").rstrip("\r\n")
    if not sys.stdin.isatty():
        raise InvalidRequest(Message("lock.no_terminal"))
    return str(click.prompt(prompt, hide_input=True, confirmation_prompt=twice, err=True))
