services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    # Compose fills these from .env. DATABASE_URL is left to the image, which keeps the database on the volume.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      LOG_LEVEL: ${LOG_LEVEL:-INFO}
    # A named volume: SQLite's locks are not reliable on Docker Desktop's bind mounts.
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
