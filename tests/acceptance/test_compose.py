"""There is no Docker engine here, so the files are validated and each service's command is run as a process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

import tiergate
from tests.support.fleet import PATIENCE, clean_environment, eventually
from tests.support.specialists import runtime_environment
from tiergate_console.stack import parts, servers
from tiergate_console.stack.programs import postgres_programs, program

ROOT = Path(__file__).parents[2]
SECRETS = {
    "POSTGRES_PASSWORD": "one",
    "REDIS_PASSWORD": "two",
    "TIERGATE_ADMIN_KEY": "three" * 6,
    "TIERGATE_FLOWER_PASSWORD": "four",
}


def config(*files, **variables):
    argv = [program("docker-compose"), "--env-file=deploy/env.example", *(f"--file={file}" for file in files)]
    env = {name: value for name, value in clean_environment().items() if name not in SECRETS} | variables
    return subprocess.run([*argv, "config", "--format=json"], cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("missing", SECRETS)
def test_no_password_has_a_default(missing):
    done = config("docker-compose.yml", **{name: value for name, value in SECRETS.items() if name != missing})
    assert done.returncode == 1
    assert missing in done.stderr


@pytest.mark.parametrize("file", ["docker-compose.yml", "deploy/further-host.yml"])
def test_services_are_checked_unprivileged_and_private_and_can_have_a_gpu(file):
    services = json.loads(config(file, "deploy/gpu.yml", **SECRETS, TIERGATE_MAIN_HOST="main").stdout)["services"]
    for name in ("ollama", "specialists"):
        assert services[name]["deploy"]["resources"]["reservations"]["devices"][0]["capabilities"] == ["gpu"]
    assert "\nUSER 10001\n" in (ROOT / "Dockerfile").read_text()
    for name, service in services.items():
        assert "healthcheck" in service or name == "migrate"
        assert "build" in service or service["user"] not in ("root", "0")
        assert {port["host_ip"] for port in service.get("ports", [])} <= {"127.0.0.1"}


@pytest.mark.parametrize("file", ["docker-compose.yml", "deploy/further-host.yml"])
def test_the_judge_is_told_of_an_openai_server(file):
    given = {"TIERGATE_OPENAI_URL": "http://vllm:8000/v1", "TIERGATE_OPENAI_API_KEY": "sesame"}
    services = json.loads(config(file, **SECRETS, **given, TIERGATE_MAIN_HOST="main").stdout)["services"]
    assert given.items() <= services["judge"]["environment"].items()


@pytest.mark.parametrize("file", ["docker-compose.yml", "deploy/further-host.yml"])
def test_the_judge_reads_the_servers_file(file):
    given = {"TIERGATE_SERVERS": "/srv/servers.yaml", "TIERGATE_MAIN_HOST": "main"}
    judge = json.loads(config(file, **SECRETS, **given).stdout)["services"]["judge"]
    mounts = {volume["target"]: volume["source"] for volume in judge["volumes"]}
    assert mounts[judge["environment"]["TIERGATE_SERVERS"]] == "/srv/servers.yaml"


def test_each_setting_reaches_the_service_that_reads_it():
    read_by = {f"TIERGATE_{name}": "api" for name in ("MAX_TIMEOUT", "MAX_OPEN_JOBS", "MODEL_WAIT", "FLOWER_URL")}
    read_by |= {"TIERGATE_LEASE": "control", "TIERGATE_DEVICE": "specialists", "HF_TOKEN": "specialists"}
    services = json.loads(config("docker-compose.yml", **SECRETS, **dict.fromkeys(read_by, "60")).stdout)["services"]
    assert {services[service]["environment"][name] for name, service in read_by.items()} == {"60"}


def test_nothing_is_loosened_by_default():
    services = json.loads(config("docker-compose.yml", **SECRETS).stdout)["services"]
    assert [option for each in services.values() for option in each.get("security_opt", [])] == [
        "no-new-privileges=true"
    ]


def test_only_the_commands_worker_may_make_namespaces_and_it_has_no_capability():
    services = json.loads(config("docker-compose.yml", "deploy/sandbox.yml", **SECRETS).stdout)["services"]
    loosened = [name for name, each in services.items() if each.keys() & {"security_opt", "cap_add", "privileged"}]
    assert (loosened, services["commands"]["cap_drop"]) == (["commands"], ["ALL"])
    options = dict(option.split("=") for option in services["commands"]["security_opt"])
    profile = json.loads((ROOT / options.pop("seccomp")).read_text())
    assert options == {"no-new-privileges": "true", "apparmor": "unconfined", "systempaths": "unconfined"}
    refused = {name for rule in profile["syscalls"] for name in rule["names"]}
    assert refused & {"clone", "unshare", "mount", "umount2", "pivot_root", "bpf", "keyctl"} == {"bpf", "keyctl"}


def test_each_services_own_command_runs_and_passes_its_health_check(tmp_path):
    services = json.loads(config("docker-compose.yml", **SECRETS).stdout)["services"]
    (tmp_path / "logs").mkdir()
    inside = {"postgres": 5432, "redis": 6379, "ollama": 11434, "api": 8400, "flower": 5555}
    ports = {name: parts.free_port() for name in inside}
    folders = [
        Path(sys.executable).parent,
        postgres_programs(tmp_path),
        program("redis-server").parent,
        program("ollama").parent,
    ]

    def here(text):
        for name, port in inside.items():
            for address in (f"{name}:{port}", f"127.0.0.1:{port}"):
                text = text.replace(address, f"127.0.0.1:{ports[name]}")
        return text

    def environment(name):
        own = {key: here(value) for key, value in services[name]["environment"].items()}
        # What the images and the container's network would provide.
        given = {"HOME": str(tmp_path), "PATH": ":".join([*map(str, folders), clean_environment()["PATH"]])}
        given |= {"TIERGATE_PORT": str(ports.get(name, "")), "PGPORT": str(ports["postgres"]), "OLLAMA_NO_CLOUD": "1"}
        given |= runtime_environment() | {"HF_HUB_CACHE": HF_HUB_CACHE}
        return own | given | {"OLLAMA_HOST": f"127.0.0.1:{ports['ollama']}"}

    def healthy(name):
        argv = [here(word) for word in services[name]["healthcheck"]["test"][1:]]
        if name == "redis":
            argv[1:1] = ["-p", str(ports["redis"])]
        return subprocess.run(argv, env=clean_environment(**environment(name)), capture_output=True).returncode == 0

    postgres, _ = servers.postgres(tmp_path, ports["postgres"], SECRETS["POSTGRES_PASSWORD"])
    commands = {name: service["command"] for name, service in services.items()}
    commands["postgres"] += postgres.argv[1:]
    commands["redis"] += ["--bind", "127.0.0.1", "--port", str(ports["redis"])]
    commands["ollama"].insert(0, "ollama")
    running = {
        name: parts.Part(name, argv, tmp_path / f"logs/{name}.log", environment(name))
        for name, argv in commands.items()
    }
    running["postgres"].popen, running["postgres"].stop_signal = postgres.popen, postgres.stop_signal
    try:
        for stage in (
            ["postgres", "redis"],
            ["migrate"],
            ["ollama", "api", "control", "commands", "judge", "specialists", "flower"],
        ):
            for name in stage:
                running[name].start()
            for name in stage:
                assert (
                    running[name].process.wait(PATIENCE) == 0
                    if name == "migrate"
                    else eventually(lambda name=name: healthy(name))
                )
        client = tiergate.Client(f"http://127.0.0.1:{ports['api']}", SECRETS["TIERGATE_ADMIN_KEY"])
        client._http.put(
            "/v1/suites/s", json={"tiers": [{"name": "t", "kind": "checks", "checks": [{"use": "not_empty"}]}]}
        )
        assert client.evaluate("s", {"output": "x"}, PATIENCE).outcome == "pass"
        eventually(lambda: len(client._http.get("/v1/fleet").json()["workers"]) == 4)
        assert {name for name, part in running.items() if part.alive} == services.keys() - {"migrate"}
    finally:
        parts.stop(running.values(), 2)
