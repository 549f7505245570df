# The built-in plan suite, cut down for a laptop's CPU: one small model, no escalation and no deadline.
extend: plan
name: laptop-plan
deadline: null
tiers:
  - name: panel
    pass_threshold: 0.55      # this model's scores bunch together; 0.7 is for the built-in models
    judges:
      - {name: intent_analyst, model: &model "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"}
      - {name: coverage_checker, model: *model}
    escalation: null
