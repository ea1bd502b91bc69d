# Memwarden on PostgreSQL. Put POSTGRES_PASSWORD, and any of docs/settings.md, in a file named .env.
name: memwarden

services:
  memwarden:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 7420
      MEMWARDEN_HOME: /data
      # The password stays out of the address, where it would need escaping.
      DATABASE_URL: postgresql://memwarden@postgres:5432/memwarden
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    # Only this machine, or a TLS proxy on it, can reach the server.
    ports:
      - 127.0.0.1:${PORT:-7420}:7420
    volumes:
      - home:/data
    stop_grace_period: 40s

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    environment:
      POSTGRES_USER: memwarden
      POSTGRES_DB: memwarden
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    # Building a vector index in parallel needs more than Docker's 64 MB.
    shm_size: 256mb
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that initialises the folder listens only on a socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "memwarden"]
      interval: 5s
      retries: 24

volumes:
  home:
  postgres:
