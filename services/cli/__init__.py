"""The `meadhall` command. Commands import the servers only when run, so the rest start quickly."""

from typing import Any

import click

from services.cli.accounts import accounts
from services.cli.backup import backup
from services.cli.doctor import doctor
from services.cli.gateway import gateway
from services.cli.importing import import_game
from services.cli.pack import pack
from services.cli.rebuild import rebuild
from services.cli.restore import restore
from services.cli.serve import serve
from services.cli.simulate import simulate
from services.cli.tables import tables
from services.cli.urls import without_passwords
from services.cli.verify import verify
from services.cli.worker import worker
from services.local.errors import CannotStart


class PlainErrors(click.Group):
    """Says what went wrong in one line, with no usage text around it and no password in it."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            message, status = error.format_message(), error.exit_code
        except CannotStart as error:
            message, status = str(error), 1
        click.echo(f"Error: {without_passwords(message)}", err=True)
        raise click.exceptions.Exit(status)


@click.group(
    cls=PlainErrors,
    commands=[
        serve,
        gateway,
        worker,
        rebuild,
        backup,
        restore,
        simulate,
        verify,
        import_game,
        pack,
        doctor,
        tables,
        accounts,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="meadhall", prog_name="meadhall")
def main() -> None:
    """Board games by web, with replays and proof. Start with `meadhall serve`."""
