# Postgres and Temporal in containers, for people who prefer them. countonce itself runs on the host:
#
#   export POSTGRES_PASSWORD=$(openssl rand -hex 24)     # keep it: the first start stores it
#   docker compose up --wait
#   export DATABASE_URL=postgres://countonce:$POSTGRES_PASSWORD@127.0.0.1:5432/countonce
#   export TEMPORAL_ADDRESS=127.0.0.1:7233 COUNTONCE_TEMPORAL_UI=http://127.0.0.1:8233
#   npm start
name: countonce

services:
  postgres:
    image: postgres:18
    command: >-
      postgres -c shared_buffers=512MB -c work_mem=32MB -c max_wal_size=4GB
      -c client_connection_check_interval=2s -c jit=off
    environment:
      POSTGRES_USER: countonce
      POSTGRES_DB: countonce
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for example to the output of openssl rand -hex 24}
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - postgres:/var/lib/postgresql
    shm_size: 512mb
    healthcheck:
      # Over TCP, because the server that runs during the first set-up listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=countonce]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

  temporal:
    image: temporalio/temporal:1.7.0
    # The file is in the image user's home, the one folder where a new volume is writable by that user.
    command: server start-dev --ip 0.0.0.0 --db-filename /home/temporal/temporal.db
    environment:
      TEMPORAL_VERSION_CHECK_DISABLED: "1"
    ports:
      - 127.0.0.1:${TEMPORAL_PORT:-7233}:7233
      - 127.0.0.1:${TEMPORAL_UI_PORT:-8233}:8233
    volumes:
      - temporal:/home/temporal
    healthcheck:
      test: [CMD, temporal, operator, cluster, health, --address, "127.0.0.1:7233"]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
  temporal:
