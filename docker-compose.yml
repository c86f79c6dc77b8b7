# One bot on SQLite:            docker compose up -d --build
# Two shards on PostgreSQL:     docker compose up -d --build shard-0 shard-1
# Never both: two bots with one token would each answer every command.

x-bot: &bot
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, sealed-orders, health]
    interval: 30s
    timeout: 20s
    start_period: 2m
    retries: 3
  # For a proxy that runs on this machine.
  extra_hosts: ["host.docker.internal:host-gateway"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

# Compose fills these from .env.
x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:-}
  DISCORD_PROXY: ${DISCORD_PROXY:-}
  LOG_LEVEL: ${LOG_LEVEL:-INFO}

x-shard: &shard
  <<: *bot
  profiles: [postgres]
  depends_on:
    postgres:
      condition: service_healthy

x-shard-settings: &shard-settings
  <<: *settings
  DATABASE_URL: postgresql://orders:${POSTGRES_PASSWORD:-}@postgres/orders
  SHARD_COUNT: 2

services:
  bot:
    <<: *bot
    # DATABASE_URL is left to the image, which keeps the database on the volume.
    environment: *settings
    # A named volume: SQLite's locks are not reliable on Docker Desktop's bind mounts.
    volumes:
      - data:/data

  shard-0:
    <<: *shard
    environment:
      <<: *shard-settings
      SHARD_IDS: 0

  shard-1:
    <<: *shard
    environment:
      <<: *shard-settings
      SHARD_IDS: 1

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: orders
      # The image refuses an empty one. Requiring it here would stop those who use SQLite too.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    # The detail of an error quotes the row, which may be a sealed order.
    command: [postgres, -c, log_error_verbosity=terse]
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=orders]
      interval: 5s
      retries: 12
    logging:
      driver: local

volumes:
  data:
  postgres:
