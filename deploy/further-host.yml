# A model server, its judge worker and a specialists worker, joining the main host's fleet. From the checkout's root:
#   docker compose --env-file .env -f deploy/further-host.yml -f deploy/gpu.yml up --detach
name: tiergate-judge

services:
  judge: &worker
    build: ..
    command: [tiergate, worker, --role, judge]
    init: true
    restart: unless-stopped
    stop_grace_period: 5m
    environment:
      TIERGATE_DATABASE_URL: postgresql://tiergate:${POSTGRES_PASSWORD:?set it in .env}@${TIERGATE_MAIN_HOST:?set it in .env}:5432/postgres
      TIERGATE_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@${TIERGATE_MAIN_HOST:?set it in .env}:6379/0
      OLLAMA_HOST: http://ollama:11434
      OLLAMA_NUM_PARALLEL: ${OLLAMA_NUM_PARALLEL:-1}
      TIERGATE_CONTEXT_SIZE: ${TIERGATE_CONTEXT_SIZE:-8192}
      TIERGATE_OPENAI_URL: ${TIERGATE_OPENAI_URL:-}
      TIERGATE_OPENAI_API_KEY: ${TIERGATE_OPENAI_API_KEY:-}
      TIERGATE_SERVERS: ${TIERGATE_SERVERS:+/etc/tiergate/servers.yaml}
      HF_TOKEN: ${HF_TOKEN:-}
      TIERGATE_DEVICE: ${TIERGATE_DEVICE:-}
      TIERGATE_TRAINED_MEMORY: ${TIERGATE_TRAINED_MEMORY:-}
      TIERGATE_LEASE: ${TIERGATE_LEASE:-}
    env_file: [{path: ../servers.env, required: false}] # The servers' keys.
    # Mounted here first, the empty volume takes this image's user as its owner, so Ollama needs no root.
    volumes: ["models:/var/lib/tiergate", "${TIERGATE_SERVERS:-/dev/null}:/etc/tiergate/servers.yaml:ro"]
    healthcheck:
      test: [CMD, tiergate, workers, --here]
      interval: 30s

  specialists:
    <<: *worker
    build: {context: .., args: {EXTRAS: "[specialists]"}}
    command: [tiergate, worker, --role, specialists, "--models=${TIERGATE_SPECIALISTS:-}"]
    env_file: []
    volumes: ["specialists:/var/lib/tiergate"]

  ollama:
    image: ollama/ollama:0.32.15
    user: "10001"
    command: [serve]
    restart: unless-stopped
    environment:
      HOME: /models
      OLLAMA_NUM_PARALLEL: ${OLLAMA_NUM_PARALLEL:-1}
    volumes: ["models:/models"]
    depends_on: [judge]
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s

volumes:
  models:
  specialists:
