# Shared by sentinel/start and cluster/start, which run several Redis nodes on this machine.

deploy=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
host=${HOST:-127.0.0.1}
down_after_ms=${DOWN_AFTER_MS:-5000}

[ $# = 1 ] || { echo "Usage: $0 DIR" >&2; exit 2; }
command -v redis-server >/dev/null ||
    PATH=$PATH:${XDG_CACHE_HOME:-$HOME/.cache}/meadhall/redis/env/bin # where `serve` fetches one
for program in redis-server redis-cli redis-check-aof; do
    command -v $program >/dev/null || { echo "$program is not on PATH." >&2; exit 1; }
done
(umask 077 && mkdir -p "$1")
cd "$1"
trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
trap 'exit 0' INT TERM HUP

# Usage: start_node PORT [ARGUMENT...], with the node's settings on standard input.
# They are written only once: Redis records each failover in that file.
start_node() {
    local port=$1
    shift
    mkdir -p "$port"
    [ -f "$port/redis.conf" ] ||
        printf '%s\n' "$(cat)" "bind $host" "port $port" "logfile redis.log" >"$port/redis.conf"
    "$deploy/start-redis" "$port" "$PWD/$port/redis.conf" "$@" &
    echo $! >"$port/pid"
    until_says 'loading:0|sentinel_masters' "$port" info
}

# Usage: until_says PATTERN PORT COMMAND...
until_says() {
    local pattern=$1 port=$2
    shift 2
    until [[ $(redis-cli -h "$host" -p "$port" "$@" 2>/dev/null | tr -s '\r\n' ' ') =~ $pattern ]]; do
        kill -0 "$(cat "$port/pid")" 2>/dev/null ||
            { echo "The node on port $port stopped: see $PWD/$port/redis.log." >&2; exit 1; }
        sleep 0.1
    done
}
