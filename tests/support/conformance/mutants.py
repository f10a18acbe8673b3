"""Commands that are nearly right, made as a client would make them: in JSON."""

from collections import defaultdict
from functools import cache

import msgspec

from domain.messages import tag_of
from tests.support.conformance.playthroughs import playthroughs

_ATTEMPTS = 10
"""For each mutant wanted. Most changes do not decode, and the gateway answers those itself."""


class Mutator:
    """Changes one part of a command, often to something that was right at another time."""

    def __init__(self, subject):
        games = playthroughs(subject)
        self._decoder = games[0].table.codec.command_decoder
        self._tags = [tag_of(kind) for kind in subject.title.commands]
        by_kind = defaultdict(dict)
        for entry in (entry for game in games for entry in game.entries[1:]):
            body = msgspec.json.encode(entry.commit.command)
            by_kind[type(entry.commit.command)][body] = None
        self._played = [list(bodies) for bodies in by_kind.values()]
        self._seen = defaultdict(list)
        for body in (body for bodies in self._played for body in bodies):
            self._note(None, msgspec.json.decode(body))

    def mutants(self, commands, count, random):
        """Up to `count` that the gateway would let through, with one played move of each kind."""
        bodies = dict.fromkeys(random.choice(bodies) for bodies in self._played)
        sources = [msgspec.json.encode(command) for command in commands] or list(bodies)
        found = [self._decoder.decode(body) for body in bodies]
        wanted = len(found) + count
        for _ in range(count * _ATTEMPTS):
            changed = self._changed(None, msgspec.json.decode(random.choice(sources)), random)
            if len(found) < wanted and (body := msgspec.json.encode(changed)) not in bodies:
                bodies[body] = None
                found += self._decoded(body)
        return found

    def _decoded(self, body):
        try:
            return [self._decoder.decode(body)]
        except msgspec.ValidationError:
            return []

    def _note(self, key, value):
        self._seen[key].append(value)
        if isinstance(value, dict):
            for name, part in value.items():
                self._note(name, part)
        elif isinstance(value, list):
            for part in value:
                self._note((key, "item"), part)

    def _changed(self, key, value, random):
        seen = self._seen[key] or [None]
        others = [None, random.choice(seen), random.choice(seen)]
        match value:
            case dict() if value:
                name = random.choice(list(value))
                if name == "type" and key is None:
                    return value | {name: random.choice(self._tags)}
                others = [value | {name: self._changed(name, value[name], random)}] * 4
                others.append({each: part for each, part in value.items() if each != name})
            case list() if value:
                n = random.randrange(len(value))
                before, after = value[:n], value[n + 1 :]
                others += [[*before, self._changed((key, "item"), value[n], random), *after]] * 3
                others += [[], before + after, [*value, value[n]], value[::-1], value * 20]
            case bool():
                others += [not value]
            case int():
                others += [value - 1, value + 1, 0, -1, 99, 10**30]
            case str():
                others += ["", "nonsense", value + "1", value[:-1]]
            case _:
                others += [0, -1, 99, True, "nonsense", []]
        return random.choice(others)


@cache
def mutator_for(subject):
    return Mutator(subject)
