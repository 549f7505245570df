# The whole service on one host. It reads its secrets from .env: see deploy/env.example.
name: tiergate

x-settings: &settings
  TIERGATE_DATABASE_URL: postgresql://tiergate:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/postgres
  TIERGATE_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
  TIERGATE_LEASE: ${TIERGATE_LEASE:-}

x-tiergate: &tiergate
  build: .
  init: true
  restart: unless-stopped
  environment: *settings
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-worker: &worker
  <<: *tiergate
  # A step that is cut short after this is run again elsewhere.
  stop_grace_period: 5m
  healthcheck:
    test: [CMD, tiergate, workers, --here]
    interval: 30s

services:
  postgres:
    image: postgres:17
    user: postgres
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: tiergate
      POSTGRES_DB: postgres
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    ports: ["${TIERGATE_BIND:-127.0.0.1}:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tiergate, --dbname=postgres]
      interval: 5s

  # It saves nothing: the reconciler refills it from PostgreSQL.
  redis:
    image: redis:8
    user: redis
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    ports: ["${TIERGATE_BIND:-127.0.0.1}:6379:6379"]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s

  migrate:
    <<: *tiergate
    command: [tiergate, migrate]
    restart: "no"
    # Mounted here first, the empty volume takes this image's user as its owner, so Ollama needs no root.
    volumes: ["models:/var/lib/tiergate"]
    depends_on:
      postgres: {condition: service_healthy}

  api:
    <<: *tiergate
    command: [tiergate, serve]
    environment:
      <<: *settings
      TIERGATE_ADMIN_KEY: ${TIERGATE_ADMIN_KEY:?set it in .env}
      TIERGATE_FLOWER_URL: ${TIERGATE_FLOWER_URL:-http://127.0.0.1:5555}
      TIERGATE_MAX_TIMEOUT: ${TIERGATE_MAX_TIMEOUT:-}
      TIERGATE_MAX_OPEN_JOBS: ${TIERGATE_MAX_OPEN_JOBS:-}
      TIERGATE_MODEL_WAIT: ${TIERGATE_MODEL_WAIT:-}
      TIERGATE_TRACE_WAIT: ${TIERGATE_TRACE_WAIT:-}
      TIERGATE_TRACE_URL: ${TIERGATE_TRACE_URL:-}
    ports: ["${TIERGATE_BIND:-127.0.0.1}:8400:8400"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8400/health')"]
      interval: 10s

  control:
    <<: *worker
    command: [tiergate, worker, --role, control]

  commands:
    <<: *worker
    command: [tiergate, worker, --role, commands]
    volumes: ["checkouts:/var/lib/tiergate"]
    environment:
      <<: *settings
      TIERGATE_SANDBOX_MEMORY: ${TIERGATE_SANDBOX_MEMORY:-}
      TIERGATE_SANDBOX_DISK: ${TIERGATE_SANDBOX_DISK:-}
      TIERGATE_SANDBOX_PROCESSES: ${TIERGATE_SANDBOX_PROCESSES:-}
    cap_drop: [ALL]
    security_opt: [no-new-privileges=true] # For `sandbox: true`, add deploy/sandbox.yml.

  judge:
    <<: *worker
    command: [tiergate, worker, --role, judge]
    environment:
      <<: *settings
      OLLAMA_HOST: http://ollama:11434
      OLLAMA_NUM_PARALLEL: ${OLLAMA_NUM_PARALLEL:-1}
      TIERGATE_CONTEXT_SIZE: ${TIERGATE_CONTEXT_SIZE:-8192}
      TIERGATE_OPENAI_URL: ${TIERGATE_OPENAI_URL:-}
      TIERGATE_OPENAI_API_KEY: ${TIERGATE_OPENAI_API_KEY:-}
      TIERGATE_SERVERS: ${TIERGATE_SERVERS:+/etc/tiergate/servers.yaml}
      HF_TOKEN: ${HF_TOKEN:-}
    env_file: [{path: servers.env, required: false}] # The servers' keys.
    volumes: ["${TIERGATE_SERVERS:-/dev/null}:/etc/tiergate/servers.yaml:ro"]

  specialists:
    <<: *worker
    build: {context: ., args: {EXTRAS: "[specialists]"}}
    command: [tiergate, worker, --role, specialists, "--models=${TIERGATE_SPECIALISTS:-}"]
    volumes: ["specialists:/var/lib/tiergate"]
    environment:
      <<: *settings
      HF_TOKEN: ${HF_TOKEN:-}
      TIERGATE_DEVICE: ${TIERGATE_DEVICE:-}
      TIERGATE_TRAINED_MEMORY: ${TIERGATE_TRAINED_MEMORY:-}

  ollama:
    image: ollama/ollama:0.32.15
    user: "10001"
    command: [serve]
    restart: unless-stopped
    environment:
      HOME: /models
      OLLAMA_NUM_PARALLEL: ${OLLAMA_NUM_PARALLEL:-1}
    volumes: ["models:/models"]
    depends_on:
      migrate: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s

  flower:
    <<: *tiergate
    command: [tiergate, flower]
    environment:
      <<: *settings
      TIERGATE_FLOWER_PASSWORD: ${TIERGATE_FLOWER_PASSWORD:?set it in .env}
    ports: ["${TIERGATE_BIND:-127.0.0.1}:5555:5555"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:5555/healthcheck')"]
      interval: 10s

volumes:
  postgres:
  models:
  checkouts:
  specialists:
