# Lets the commands worker run suites with `sandbox: true`. Add it with a second -f, after docker-compose.yml.
# Bubblewrap takes no capability: it works in a user namespace of its own.
services:
  commands:
    security_opt:
      - seccomp=deploy/seccomp.json # Docker's profile forbids new namespaces.
      - apparmor=unconfined # Docker's profile forbids mounting.
      - systempaths=unconfined # The kernel refuses a new /proc while parts of the old one are masked.
