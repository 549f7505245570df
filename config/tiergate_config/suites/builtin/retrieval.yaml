name: retrieval
description: Are these sources (context) what the question (input) needs?
deadline: 30
on_fail: continue
on_inconclusive: continue
flag_below: {severe: 0.5}
tiers:
  - name: sanity
    kind: checks
    weight: 0
    checks:
      - {use: not_empty, field: context}
  - name: panel
    kind: panel
    dimensions:
      context_recall: {min: 0.5}
      context_precision: {min: 0.25}
      source_quality: {min: 0.25}
    judges:
      - name: coverage_checker
        model: qwen3:14b
        role: You take a question apart, and look for the part that was forgotten.
        dimensions: [context_recall]
      - name: faithfulness_judge
        model: llama3.1:8b
        role: You go by what the sources say, and by nothing else.
        dimensions: [context_precision]
      - name: quality_assessor
        model: qwen3:14b
        role: You read as a demanding editor does.
        dimensions: [context_precision, source_quality]
    escalation:
      judge: {name: senior, model: "qwen3:30b"}
