# The judge that is to be learnt from: a language model, asked about every reply.
name: courtesy
critique: never
rubrics:
  courteous: {reads: [output], criterion: "Is the tone of the output friendly and polite?"}
tiers:
  - name: panel
    kind: panel
    pass_threshold: 0.5
    dimensions: {courteous: 1}
    judges:
      - {name: large, model: "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct", method: logprobs, cost: 20}
