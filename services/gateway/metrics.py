"""What `/metrics` shows."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "meadhall_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self.move_seconds = Histogram(
            "meadhall_move_seconds", "Time to take a move.", buckets=_SECONDS, registry=registry
        )
        self.sockets = Gauge("meadhall_sockets", "Open live sockets.", registry=registry)
        self.behind = Gauge(
            "meadhall_tables_behind", "Tables that workers have yet to finish.", registry=registry
        )
