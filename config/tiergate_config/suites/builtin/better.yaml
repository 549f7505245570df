name: better
description: Is this answer (output) to the question (input) better than another (baseline)?
critique: never
tiers:
  - name: panel
    kind: panel
    pass_threshold: 0.51  # A tie scores 0.5, and is not better.
    dimensions: {preference: 1}
    judges:
      - {name: picker, model: "qwen3:14b", method: pairwise}
