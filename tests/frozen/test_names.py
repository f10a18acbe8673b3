"""What docs/compatibility.md promises of routes, fields, commands, flags and variables."""

from services.cli import main
from services.cli.serve import serve
from tests.frozen.names import current, frozen


async def test_no_public_name_has_been_removed_or_renamed():
    assert sorted(frozen() - await current()) == []


async def test_a_flag_that_goes_is_missed_with_its_variable(monkeypatch):
    monkeypatch.setattr(serve, "params", [each for each in serve.params if each.name != "port"])
    assert frozen() - await current() == {
        "command meadhall serve: --port",
        "command meadhall serve: MEADHALL_PORT",
    }


def test_every_flag_has_the_variable_of_its_name():
    commands = list(main.commands.values())
    for command in commands:
        commands += getattr(command, "commands", {}).values()
        for flag in command.params:
            if flag.param_type_name == "option" and not flag.hidden:
                assert flag.envvar == "MEADHALL_" + flag.opts[0][2:].replace("-", "_").upper()
