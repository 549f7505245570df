# Tiers run in order, cheapest first. A required tier that fails ends the job.
# `tiergate suites check suite.yaml` validates this file, and `tiergate suites schema` helps your editor do so.
name: my-answers

tiers:
  - name: sanity
    kind: checks
    weight: 0                 # a gate: it can stop the job, but does not lift its score
    checks:
      - {use: not_empty, field: output}
      - {use: length, field: output, max: 100, unit: words}

  - name: facts
    kind: checks
    checks:
      # Any argument can come from the item.
      - {use: contains, field: output, value: {from_field: reference}, ignore_case: true}

  # Remove the # from the lines below to have models judge the answers. The first run downloads them.
  # On a laptop, add: --model hf:HuggingFaceTB/SmolLM2-1.7B-Instruct
#  - name: panel
#    kind: panel
#    pass_threshold: 0.7
#    dimensions: {correctness: 0.7, tone: 0.3}     # correctness is built in, and tone is below
#    judges:
#      - {name: checker, model: "llama3.1:8b", dimensions: [correctness]}
#      - {name: generalist, model: "qwen3:14b"}
#    escalation:                                   # asked only when the panel is in doubt
#      judge: {name: senior, model: "qwen3:30b"}
#
#rubrics:
#  tone:
#    reads: [input, output]
#    criterion: The output is courteous.
#    levels: {1: Rude, 3: Neutral, 5: Warm and direct}     # without levels, the judge says yes or no
