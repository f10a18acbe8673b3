"""Run by every Python that a test starts. It fixes the server's luck if that is ever imported."""

import sys
from importlib.machinery import PathFinder, SourceFileLoader


class FixingLuck(SourceFileLoader):
    @classmethod
    def find_spec(cls, name, path, target=None):
        if name != "services.play.luck":
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module):
        from tests.support.luck import fix

        super().exec_module(module)
        fix(module)


sys.meta_path.insert(0, FixingLuck)
