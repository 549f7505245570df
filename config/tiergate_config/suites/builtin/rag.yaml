name: rag
description: Is the answer (output) to the question (input) on topic, supported by its sources (context), and correct?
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
      faithfulness: {weight: 2, min: 0.5}
      correctness: {weight: 2, min: 0.5, when: reference}
      # A reranker is unsure of terse answers, so these two fail an item only when they are clearly low.
      relevance: {min: 0.3}
      context_relevance: {min: 0.3}
    judges:
      - name: grounding
        model: &entailment "hf:MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
        method: entailment
        dimensions: [faithfulness]
      - name: agreement
        model: *entailment
        method: equivalence
        dimensions: [correctness]
      - name: on_topic
        model: &reranker "hf:cross-encoder/ms-marco-MiniLM-L6-v2"
        method: relevance
        dimensions: [relevance]
      - name: retrieval
        model: *reranker
        method: relevance
        dimensions: [context_relevance]
