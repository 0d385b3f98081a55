# From the project's folder, with POSTGRES_PASSWORD (letters and digits) in .env:
#   docker compose -f ops/deploy/compose.yaml --env-file .env up -d --build
name: daftar

services:
  app:
    build:
      context: ../..
      dockerfile: ops/deploy/Dockerfile
    env_file: ../../.env
    environment:
      DATABASE_URL: postgres://daftar:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/daftar
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: 3000
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - app:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    # Running replies get up to 300 s to finish.
    stop_grace_period: 330s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: daftar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=daftar]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  app:
  database:
