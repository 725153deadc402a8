"""The program, and how its commands are declared.

A command itself imports what `solve` does not need, so that none pays for another's libraries.
"""

from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from fortunebook.cli.console import echo
from fortunebook.cli.options import flag
from fortunebook.errors import InputError
from fortunebook.version import __version__

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _examples(*commands: str) -> str:
    return "\n\n".join(["Examples:", *(f"fortunebook {command}" for command in commands)])


class _Command(TyperCommand):
    """Refuses an option that is given twice, or with its opposite. Typer would keep the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _values, _leftovers, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            may_repeat = option.multiple or getattr(option, "is_flag", False)
            if times > 1 and not may_repeat:
                raise InputError(f"{option.opts[0]} is given {times} times. Give it once.")
            both = [name for name in (*option.opts, *option.secondary_opts) if name in args]
            if times > 1 and option.secondary_opts and len(both) > 1:
                raise InputError(f"{both[0]} and {both[1]} are opposites. Give one of the two.")
        return super().parse_args(ctx, args)


def command(*examples: str) -> Any:
    """A decorator that declares a command, with these examples at the foot of its help."""
    return app.command(cls=_Command, epilog=_examples(*examples))


def _show_version(asked: bool) -> None:
    if asked:
        echo(f"fortunebook {__version__}")
        raise typer.Exit


@app.callback(epilog=_examples("make --game foundation --count 50", "solve --help"))
def fortunebook(
    version: Annotated[
        bool, flag("--version", "Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Printable solitaire puzzle books for play with a real deck."""
