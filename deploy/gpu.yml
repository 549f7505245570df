# Gives Ollama and the specialists the host's NVIDIA GPUs. Add it with a second -f, after docker-compose.yml or further-host.yml.
services:
  ollama: &gpu
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: all, capabilities: [gpu]}
  specialists: *gpu
