# Is an answer (output) to a message (input) supported by its passage (context)?
# Neither judge's raw score means much at a fixed threshold, so fit the suite to your own labels first:
#   tiergate calibrate examples/faithfulness/suite.yaml labelled.jsonl --target 0.8 --out fitted.yaml
name: faithfulness
critique: never
tiers:
  - name: panel
    kind: panel
    pass_threshold: 0.5
    dimensions: {faithfulness: 1}
    judges:
      - {name: overlap, use: word_overlap}
      - {name: model, model: "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"}
