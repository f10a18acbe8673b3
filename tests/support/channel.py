"""A conda channel in a folder, with one made-up package, so that fetching Redis calls nobody."""

import io
import json
import tarfile


def redis_channel(folder, program):
    """Offers Redis 8.0.1, whose `redis-server` is the text `program`. Gives the channel's URL."""
    record = {"name": "redis-server", "version": "8.0.1", "build": "0", "build_number": 0}
    record |= {"depends": [], "subdir": "noarch", "noarch": "generic"}
    paths = {"paths_version": 1, "paths": [{"_path": "bin/redis-server", "path_type": "hardlink"}]}
    files = {
        "info/index.json": json.dumps(record),
        "info/paths.json": json.dumps(paths),
        "bin/redis-server": program,
    }
    package = folder / "noarch/redis-server-8.0.1-0.tar.bz2"
    package.parent.mkdir(parents=True)
    package.with_name("repodata.json").write_text(json.dumps({"packages": {package.name: record}}))
    with tarfile.open(package, "w:bz2") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(text), 0o755
            archive.addfile(member, io.BytesIO(text.encode()))
    return folder.as_uri()
