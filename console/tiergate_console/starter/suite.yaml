# `tiergate suites check suite.yaml` validates this file, and `tiergate suites schema` helps your editor do so.
name: my-answers

# Is each answer on topic, supported by its sources, and the same as its reference, if it has one?
# Small specialist models judge that, on any CPU. The first run downloads them, and their runtime: about 2 GB.
# `tiergate suites show rag` prints all of it. What follows is laid over it, and tiers and judges are matched by name.
extend: rag

# Tiers run in order, cheapest first. A required tier that fails ends the job.
tiers:
  - name: sanity
    checks:
      - {use: not_empty, field: output}
      - {use: length, field: output, max: 200, unit: words}

  # Remove the # from the lines below to have language models judge too, through Ollama.
  # On a laptop, add: --model hf:HuggingFaceTB/SmolLM2-1.7B-Instruct
#  - name: panel
#    dimensions: {tone: 1}
#    judges:
#      - {name: editor, model: "llama3.1:8b", dimensions: [tone]}
#    escalation:                                   # asked only when the panel is in doubt
#      judge: {name: senior, model: "qwen3:14b"}
#
#rubrics:
#  tone:
#    reads: [input, output]
#    criterion: The output is courteous.
#    levels: {1: Rude, 3: Neutral, 5: Warm and direct}     # without levels, the judge says yes or no
