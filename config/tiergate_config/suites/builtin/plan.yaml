name: plan
description: Is this research plan (output) fit to answer the question (input)?
deadline: 60
on_fail: continue
on_inconclusive: continue
tiers:
  - name: sanity
    kind: checks
    weight: 0
    checks:
      - {use: not_empty, field: output}
  - name: panel
    kind: panel
    dimensions:
      intent_alignment: {weight: 0.5, min: 0.5}
      query_coverage: {weight: 0.35, min: 0.25}
      scope_appropriateness: {weight: 0.15, min: 0.25}
    judges:
      - name: intent_analyst
        model: llama3.1:8b
        role: You care about what the person asking really wants to find out.
        dimensions: [intent_alignment]
      - name: coverage_checker
        model: qwen3:14b
        role: You take a question apart, and look for the part that was forgotten.
        dimensions: [intent_alignment, query_coverage, scope_appropriateness]
    escalation:
      judge: {name: senior, model: "qwen3:30b"}
