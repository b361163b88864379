# The whole of countonce on one machine. docs/deploy.md has the commands.
name: countonce

x-password: &password ${POSTGRES_PASSWORD:?Set it in .env, to the output of openssl rand -hex 24}

x-servers: &servers
  DATABASE_URL: postgres://countonce@postgres:5432/countonce
  # Apart from the URL, so that it needs no escaping.
  PGPASSWORD: *password
  TEMPORAL_ADDRESS: temporal:7233

x-countonce: &countonce
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *countonce
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    temporal-namespace: { condition: service_completed_successfully }

x-patience: &patience
  interval: 5s
  timeout: 15s
  start_period: 60s
  retries: 3

services:
  console:
    <<: *service
    command: [console, --host, 0.0.0.0, --port, "3000"]
    environment:
      <<: *servers
      COUNTONCE_TOKEN: ${COUNTONCE_TOKEN:?Set it in .env, to the output of openssl rand -hex 24}
      COUNTONCE_TEMPORAL_UI: http://127.0.0.1:${TEMPORAL_UI_PORT:-8233}
      # A name with no value is passed on only if it is set.
      COUNTONCE_CONSOLE_URL:
      COUNTONCE_HOOKS_URL:
      COUNTONCE_PROXIES:
      COUNTONCE_OIDC_ISSUER:
      COUNTONCE_OIDC_CLIENT_ID:
      COUNTONCE_OIDC_CLIENT_SECRET:
      COUNTONCE_OIDC_TRUST_EMAIL:
    ports:
      - 127.0.0.1:${CONSOLE_PORT:-3000}:3000
    healthcheck:
      <<: *patience
      test: [CMD, node, --eval, "fetch('http://127.0.0.1:3000/readyz').then(r => process.exit(r.ok ? 0 : 1))"]

  # The only service that the internet need reach, through a proxy with TLS. It goes on while Temporal is down.
  hooks:
    <<: *service
    command: [hooks, --host, 0.0.0.0, --port, "3001"]
    # The variables that the sources' `secret_env` name.
    env_file: [{ path: .env.webhooks, required: false }]
    environment:
      <<: *servers
      COUNTONCE_HOOKS_URL:
    ports:
      - 127.0.0.1:${HOOKS_PORT:-3001}:3001
    depends_on:
      migrate: { condition: service_completed_successfully }
    healthcheck:
      <<: *patience
      test: [CMD, node, --eval, "fetch('http://127.0.0.1:3001/readyz').then(r => process.exit(r.ok ? 0 : 1))"]

  worker:
    <<: *service
    command: [worker]
    # The variables that SFTP inboxes name.
    env_file: [{ path: .env.sftp, required: false }]
    environment:
      <<: *servers
      COUNTONCE_PROBE_HOST: 0.0.0.0
      COUNTONCE_PROBE_PORT: "9464"
      COUNTONCE_CONSOLE_URL: ${COUNTONCE_CONSOLE_URL:-http://127.0.0.1:${CONSOLE_PORT:-3000}}
      COUNTONCE_ALERT_WEBHOOK:
      COUNTONCE_ALERT_FORMAT:
      COUNTONCE_MORNING_SUMMARY:
      AWS_ACCESS_KEY_ID:
      AWS_SECRET_ACCESS_KEY:
      AWS_SESSION_TOKEN:
      AWS_REGION:
      AWS_ENDPOINT_URL:
      AWS_ENDPOINT_URL_S3:
    volumes:
      - ${COUNTONCE_INBOX:-./inbox}:/inbox:ro
    deploy:
      replicas: 2
    # A running step has 20 seconds to finish, and then needs time to stop.
    stop_grace_period: 60s
    healthcheck:
      <<: *patience
      test: [CMD, node, --eval, "fetch('http://127.0.0.1:9464/readyz').then(r => process.exit(r.ok ? 0 : 1))"]

  migrate:
    <<: *countonce
    command: [migrate]
    environment: *servers
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:18
    command: >-
      postgres -c max_connections=300 -c shared_buffers=512MB -c work_mem=32MB -c max_wal_size=4GB
      -c client_connection_check_interval=2s -c jit=off
    environment:
      POSTGRES_USER: countonce
      POSTGRES_DB: countonce
      POSTGRES_PASSWORD: *password
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - postgres:/var/lib/postgresql
    shm_size: 512mb
    healthcheck:
      <<: *patience
      # Over TCP, because the server that runs during the first set-up listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=countonce]
    restart: unless-stopped

  temporal-schema:
    image: temporalio/admin-tools:1.31.0
    environment:
      SQL_PASSWORD: *password
    entrypoint: [/bin/sh, -euc]
    command:
      - |
        prepare() {
          tool="temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u countonce --db $$1"
          $$tool create
          $$tool setup-schema -v 0.0
          $$tool update-schema -d "/etc/temporal/schema/postgresql/v12/$$2/versioned"
        }
        prepare temporal temporal
        prepare temporal_visibility visibility
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.0
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: countonce
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: &dynamic-config /etc/temporal/dynamic-config.yaml
      TEMPORAL_VERSION_CHECK_DISABLED: "1"
    configs:
      - { source: temporal-dynamic-config, target: *dynamic-config }
    ports:
      - 127.0.0.1:${TEMPORAL_PORT:-7233}:7233
    depends_on:
      temporal-schema: { condition: service_completed_successfully }
    healthcheck:
      <<: *patience
      # Compose gives up on the whole stack if Temporal is once unhealthy, and its first start can take minutes.
      start_period: 5m
      test: [CMD, nc, -z, localhost, "7233"]
    restart: unless-stopped

  temporal-namespace:
    image: temporalio/admin-tools:1.31.0
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    entrypoint: [/bin/sh, -euc]
    # The server listens a little before it can answer.
    command:
      - |
        for attempt in $$(seq 60); do
          temporal operator namespace describe --namespace default && exit 0
          temporal operator namespace create --namespace default --retention 168h || sleep 2
        done
        exit 1
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.49.1
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    ports:
      - 127.0.0.1:${TEMPORAL_UI_PORT:-8233}:8080
    depends_on:
      temporal: { condition: service_healthy }
    restart: unless-stopped

configs:
  # Temporal exits without this file, and its image has none. The defaults suit countonce.
  temporal-dynamic-config:
    content: "{}"

volumes:
  postgres:
