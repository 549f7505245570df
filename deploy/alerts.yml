# Prometheus alert rules. Scrape /metrics of one API replica, with a monitor key, at least once a minute.
groups:
  - name: tiergate
    rules:
      # Only single jobs count, since a run of hard cases says nothing about live traffic.
      - record: suite:tiergate_decided:increase1h
        expr: sum by (suite) (increase(tiergate_verdicts_total{source="single", outcome=~"pass|fail"}[1h]))
      - record: suite:tiergate_pass_rate:1h
        expr: |
          sum by (suite) (increase(tiergate_verdicts_total{source="single", outcome="pass"}[1h]))
            / suite:tiergate_decided:increase1h
      - record: suite:tiergate_pass_rate:day_before
        expr: |
          sum by (suite) (increase(tiergate_verdicts_total{source="single", outcome="pass"}[1d] offset 1h))
            / sum by (suite) (increase(tiergate_verdicts_total{source="single", outcome=~"pass|fail"}[1d] offset 1h))

      - alert: TiergatePassRateFalling
        expr: |
          suite:tiergate_pass_rate:day_before - suite:tiergate_pass_rate:1h > 0.1
            and suite:tiergate_decided:increase1h >= 50
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The pass rate of {{ $labels.suite }} is over 10 points below that of the day before.
          description: Run `tiergate summary --since 1h --by TAG` to see where.

      # A large run makes a queue long, but one that shrinks.
      - alert: TiergateQueueGrowing
        expr: deriv(tiergate_queue_depth[10m]) > 0 and tiergate_queue_oldest_wait_seconds > 300
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The queue {{ $labels.queue }} keeps growing, and its oldest step has waited over five minutes.
          description: Add a worker for it, or observe a smaller sample.

      # It looks back, since steps that nobody serves end as errors after TIERGATE_MODEL_WAIT and leave the queue.
      - alert: TiergateModelUnserved
        expr: |
          max_over_time(tiergate_queue_depth{queue=~"model[.].+"}[10m]) > 0
            unless max_over_time(tiergate_queue_slots[2m]) > 0
            unless min_over_time(tiergate_queue_slots[10m]) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Jobs have asked for {{ $labels.queue }}, which no worker serves.
          description: Run `tiergate doctor`.

      # The reconciler runs in the API, so it has also stopped if nothing answers the scrape.
      - alert: TiergateReconcilerStalled
        expr: tiergate_reconciler_stalled == 1 or absent(tiergate_reconciler_stalled)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The reconciler makes no progress, or the API does not answer. Runs and observed jobs wait.
          description: See the log of `tiergate serve`.
