# See docs/deploy.md. Settings go in .env, a copy of deploy/meadhall.env.
name: meadhall

x-meadhall: &meadhall
  build:
    context: .
    dockerfile: deploy/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    MEADHALL_HOST: 0.0.0.0
    MEADHALL_PORT: "8000"
    MEADHALL_REDIS: ${MEADHALL_REDIS:-redis://redis:6379}
    # No gateway publishes a port, so a private peer is the proxy.
    MEADHALL_TRUSTED_PROXIES: ${MEADHALL_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}
  networks: [default, store]
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 1m
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &rotated
    driver: local

services:
  redis:
    image: redis:8
    user: redis
    command: [/etc/redis/start-redis, /data, /etc/redis/redis.conf]
    volumes:
      - ./deploy/start-redis:/etc/redis/start-redis:ro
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
    logging: *rotated

  gateway:
    <<: *meadhall
    command: [meadhall, gateway]
    scale: ${GATEWAYS:-1}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import sys, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(sys.argv[1])
        - http://127.0.0.1:8000/readyz
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *meadhall
    command: [meadhall, worker]
    scale: ${WORKERS:-1}

  proxy:
    image: caddy:2
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    environment:
      SITE: http://:8000
      GATEWAY_HOST: gateway
    ports:
      - ${PUBLISH:-127.0.0.1:8000}:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      gateway:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -Y, "off", -O, "-", "http://127.0.0.1:8001/healthz"]
      interval: 10s
      timeout: 5s
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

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
  certificates:
