"""What waiting deadlines cost an idle `meadhall serve`: all its processes, Redis included.

    uv run python -m benchmarks.deadlines [--deadlines 100000] [--seconds 60] [--quick]

The same server is measured empty, and then with that many deadlines filed a day or more ahead.
They are filed as a projector files them, without their tables, which nothing reads until then.
It reads /proc, and so needs Linux.
"""

import argparse
import tempfile
import time
from pathlib import Path

import redis

from services.play.clock import wall_clock
from services.play.credentials import new_table_id
from services.store.keys import table_keys
from tests.support.redis_server import RedisServer
from tests.support.served import Served

DAY_MS = 24 * 3600 * 1000
SETTLING_SECONDS = 3


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def percent_of_a_core(processes: dict[int, str], seconds: float) -> dict[str, float]:
    time.sleep(SETTLING_SECONDS)
    before, started = {pid: cpu_seconds(pid) for pid in processes}, time.monotonic()
    time.sleep(seconds)
    used = {name: cpu_seconds(pid) - before[pid] for pid, name in processes.items()}
    return {name: 100 * each / (time.monotonic() - started) for name, each in used.items()}


def file_deadlines(client: redis.Redis, count: int) -> None:
    tomorrow, by_shard = wall_clock() + DAY_MS, dict[str, dict[str, int]]()
    for number in range(count):
        id = new_table_id()
        by_shard.setdefault(table_keys(id).shard.deadlines, {})[id] = tomorrow + number * 1000
    for key, deadlines in by_shard.items():
        client.zadd(key, deadlines)


def report(what: str, shares: dict[str, float]) -> float:
    parts = ", ".join(f"{name} {share:.2f}%" for name, share in shares.items())
    print(f"{what}: {sum(shares.values()):.2f}% of a core ({parts})")
    return sum(shares.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deadlines", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=60, help="of each measurement")
    parser.add_argument("--quick", action="store_true", help="only see that it runs")
    args = parser.parse_args()
    count, seconds = (1000, 1) if args.quick else (args.deadlines, args.seconds)
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(durable=True) as store,
        Served(Path(folder), "--redis", store.url) as served,
        redis.Redis.from_url(store.url) as client,
    ):
        processes = {served.process.pid: "gateway", client.info()["process_id"]: "Redis"}
        processes |= {pid: f"worker {n + 1}" for n, pid in enumerate(served.children())}
        empty = report("No deadlines", percent_of_a_core(processes, seconds))
        file_deadlines(client, count)
        full = report(f"{count:,} deadlines", percent_of_a_core(processes, seconds))
    print(f"The deadlines add {full - empty:+.2f}% of a core.")


if __name__ == "__main__":
    main()
