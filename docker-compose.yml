name: meadhall

x-meadhall: &meadhall
  build:
    context: .
    dockerfile: deploy/Dockerfile
  environment:
    MEADHALL_REDIS: redis://redis:6379
    MEADHALL_PUBLIC_URL: ${MEADHALL_PUBLIC_URL:-}
    MEADHALL_SMTP_URL: ${MEADHALL_SMTP_URL:-}
    MEADHALL_MAIL_FROM: ${MEADHALL_MAIL_FROM:-}
    MEADHALL_PRIVATE_HOOKS: ${MEADHALL_PRIVATE_HOOKS:-}
    MEADHALL_LOG_LEVEL: ${MEADHALL_LOG_LEVEL:-info}
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  redis:
    image: redis:8
    command: [redis-server, /etc/redis/redis.conf]
    volumes:
      - ./deploy/redis.conf:/etc/redis/redis.conf:ro
      - games:/data
    networks: [store]
    healthcheck:
      # -e makes an error reply, such as LOADING, a failure.
      test: [CMD, redis-cli, -e, dbsize]
      interval: 5s
      start_period: 5m
    restart: unless-stopped
    stop_grace_period: 1m

  gateway:
    <<: *meadhall
    command: [meadhall, gateway]
    ports:
      - ${MEADHALL_HOST:-127.0.0.1}:${MEADHALL_PORT:-8000}:8000
    networks: [default, store]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import sys, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(sys.argv[1])
        - http://127.0.0.1:8000/healthz
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *meadhall
    command: [meadhall, worker]
    networks: [default, store]  # notices go out from here

  backup:
    <<: *meadhall
    command: [meadhall, backup, /backups, --every, 6h, --keep, "56"]
    volumes:
      - backups:/backups
    networks: [store]

networks:
  store:
    internal: true

volumes:
  games:
  backups:
