"""Progress on stderr: a line that is redrawn on a terminal, and a line a tenth in a log."""

import sys

import click


class ProgressLines:
    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._shown = ("", -1)

    def __call__(self, doing: str, done: int, total: int) -> None:
        percent = min(100, 100 * done // max(total, 1))
        step = (doing, percent if self._live else percent // 10)
        if step != self._shown:
            self._shown = step
            stays = percent == 100 or not self._live
            click.echo(f"{doing}: {percent}%" + ("\n" if stays else "\r"), err=True, nl=False)
