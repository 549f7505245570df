# The built-in suite for agents, with a check of the calls, and a judge that is small enough for a CPU.
name: parcel-agent
extend: agent
critique: never
tiers:
  - name: sanity
    weight: 1
    checks:  # These replace the inherited list.
      - {use: not_empty}
      - {use: tool_calls, expected: {from_field: expected_tools}, mode: unordered}
  - name: panel
    dimensions:
      goal_met: {when: expected_tools}  # Where no call is expected, the agent can only ask back.
    judges:
      - {name: goal, model: "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"}
    escalation: null
