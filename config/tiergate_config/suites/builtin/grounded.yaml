name: grounded
description: Do the sources (context) support every sentence of the answer (output)?
# For an escalation judge. It is the `groundedness` rubric, which needs no input.
rubrics:
  faithfulness:
    reads: [context, output]
    criterion: Is everything that the output says supported by the context?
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
      faithfulness: {min: 0.5}
    judges:
      - name: grounding
        model: "hf:MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
        method: entailment
        dimensions: [faithfulness]
