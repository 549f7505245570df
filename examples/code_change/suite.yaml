name: code-change
repo: generated/repo          # made by run.py from project/
sandbox: false                # these patches are ours; say true for anybody else's
setup:
  run:
    - [python, -m, venv, .venv]
    - [.venv/bin/pip, install, --quiet, -r, requirements.txt, -e, .]
  files: [pyproject.toml]
# Whatever decides which tests pytest runs, and how it reports them.
protect: [conftest.py, pyproject.toml, pytest.ini, .pytest.ini, pytest.toml, .pytest.toml, tox.ini, setup.cfg]
tiers:
  - name: smoke-test
    kind: command
    run: [.venv/bin/pytest, tests/test_smoke.py]
    cost: 0.10
    timeout: 300

  - name: regression
    kind: command
    run: [.venv/bin/pytest, --junitxml=report.xml]
    report: report.xml
    baseline: true
    pass_threshold: 0.9
    cost: 1.00
    timeout: 1800

  - name: real-world
    kind: command
    run: [.venv/bin/pytest, --junitxml=report.xml]
    report: report.xml
    swe_bench: true
    cost: 10.00
    timeout: 1800
