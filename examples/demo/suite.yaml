# A bicycle shop's support answers, held against the answer that the shop would give.
# One small model plays every part so that this runs on a laptop's CPU.
name: demo
critique: never  # On a CPU, one written critique takes as long as six scores.
tiers:
  - name: sanity
    kind: checks
    weight: 0
    checks:
      - {use: not_empty, field: output}

  - name: panel
    kind: panel
    cost: 1
    pass_threshold: 0.6
    dimensions: {correctness: 0.7, relevance: 0.3}
    judges:
      - name: checker
        model: &model "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
        dimensions: [correctness]
      - name: generalist
        model: *model
        role: You are a careful support lead.
    escalation:
      judge: {name: senior, model: *model, cost: 5}
