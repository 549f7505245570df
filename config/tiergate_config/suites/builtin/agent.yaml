name: agent
description: Did the assistant in this chat (messages) meet the user's goal, and do its tools' results back its last answer?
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
      goal_met: {min: 0.5}
      tool_faithfulness: {min: 0.5, when: tool_results}
    judges:
      - name: goal
        model: qwen3:14b
        dimensions: [goal_met]
      - name: grounding
        model: "hf:MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
        method: entailment
        options: {source: tool_results}
        dimensions: [tool_faithfulness]
    escalation:
      judge: {name: senior, model: "qwen3:30b"}
