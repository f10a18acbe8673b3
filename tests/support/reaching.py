"""Whether a player could make a move by tapping options."""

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
