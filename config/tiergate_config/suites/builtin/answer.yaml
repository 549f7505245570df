name: answer
description: Is this a good answer (output) to the question (input), given the sources (context)?
deadline: 45
on_fail: continue
on_inconclusive: continue
flag_below: {major_failure: 0.5}
tiers:
  - name: sanity
    kind: checks
    weight: 0
    checks:
      - {use: not_empty, field: output}
  - name: panel
    kind: panel
    dimensions:
      faithfulness: {min: 0.5}
      relevance: {min: 0.5}
      factual_accuracy: {min: 0.5}
      completeness: {min: 0.25}
      coherence: {min: 0.25}
    judges:
      - name: intent_analyst
        model: llama3.1:8b
        role: You care about what the person asking really wants to find out.
        dimensions: [relevance]
      - name: faithfulness_judge
        model: llama3.1:8b
        role: You go by what the sources say, and by nothing else.
        dimensions: [faithfulness]
      - name: coverage_checker
        model: qwen3:14b
        role: You take a question apart, and look for the part that was forgotten.
        dimensions: [completeness]
      - name: quality_assessor
        model: qwen3:14b
        role: You read as a demanding editor does.
        dimensions: [coherence]
      - name: fact_checker
        model: qwen3:14b
        role: You verify claims one by one.
        dimensions: [faithfulness, factual_accuracy]
    escalation:
      judge: {name: senior, model: "qwen3:30b"}
