# A bicycle shop's support answers, held against the help pages that were retrieved for them.
# Specialists judge every answer. A language model is asked only about those that they are unsure of.
name: demo
extend: rag
critique: never  # On a CPU, one written critique takes as long as six scores.
tiers:
  - name: panel
    cost: 1
    escalation:
      judge:
        name: senior
        model: "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
        method: logprobs  # One token for each score, since a CPU writes reasons slowly.
        cost: 20
