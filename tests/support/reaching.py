"""Whether a player could make a move by tapping options."""

from msgspec.structs import replace

from domain.options import completes


def reachable(command, options, narrow):
    """Whether following options leads to exactly this command."""
    waiting, seen = list(options), set()
    while waiting:
        option = waiting.pop()
        if not option.draft:
            if option.command == command:
                return True
        elif option.command not in seen and completes(command, option.command):
            seen.add(option.command)
            waiting.extend(narrow(option.command))
    return False


def way_to(command, sight):
    """The drafts that lead to a command, and then its own option."""
    way = _way_to(tidy(command), sight.options, sight.narrow)
    assert way, f"No option leads to {command}."
    return way


def tidy(command):
    """With the lists whose order is no choice in one order."""
    lists = {name: tuple(sorted(getattr(command, name), key=repr)) for name in command.unordered}
    return replace(command, **lists)


def _way_to(command, options, narrow):
    alike = [option for option in options if type(option.command) is type(command)]
    for option in sorted(alike, key=lambda each: each.draft):
        if not option.draft and tidy(option.command) == command:
            return [option]
        leads = option.draft and completes(command, tidy(option.command))
        if leads and (rest := _way_to(command, narrow(option.command), narrow)):
            return [option, *rest]
    return []
