name: correct
description: Does the answer (output) to the question (input) agree with a known answer (reference)?
tiers:
  - name: sanity
    kind: checks
    weight: 0
    checks:
      - {use: not_empty, field: output}
  - name: panel
    kind: panel
    pass_threshold: 0.5
    dimensions:
      correctness: {min: 0.5}
    judges:
      - name: agreement
        model: "hf:MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
        method: equivalence
        dimensions: [correctness]
