name: test
critique: never
rubrics:
  sound:
    reads:
    - output
    criterion: Is the output sound?
  clear:
    reads:
    - output
    criterion: The output is clear.
    levels:
      1: Muddled
      5: Plain
tiers:
- name: gate
  kind: checks
  weight: 0.0
  checks:
  - use: not_empty
    field: output
- name: panel
  kind: panel
  pass_threshold: 0.5
  dimensions:
    sound: 1.0
  judges:
  - name: judge0
    model: alpha
  - name: judge1
    recorded: second
  escalation:
    judge:
      name: senior
      recorded: senior
  calibration:
    target: 0.9
    risk: 0.1
    fitted_on:
      file: items.jsonl
      items: 600
      data: sha256:19f5cbf7bb51bf3e
      setup: sha256:6d7d07cd212c1e5a
    sources:
      judge0: sha256:digest-of-alpha
    panel:
      intercept: -3.1146
      weights:
        judge0:
          sound: 7.3343
        judge1:
          sound: 7.4997
      threshold: 0.8735
    escalated:
      intercept: -3.9848
      weights:
        judge0:
          sound: 3.3612
        judge1:
          sound: 5.6353
        senior:
          sound: 7.6546
      threshold: 0.5
