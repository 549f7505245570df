"""Prints a model's logits for some pairs, as Transformers gives them in float32. The runtime's Python runs it."""

import json
import sys

from transformers import AutoModelForSequenceClassification, AutoTokenizer

folder, pairs = sys.argv[1], json.loads(sys.argv[2])
model, tokenizer = (
    AutoModelForSequenceClassification.from_pretrained(folder).float(),
    AutoTokenizer.from_pretrained(folder),
)
print(json.dumps([model(**tokenizer(*pair[:2], return_tensors="pt")).logits[0].tolist() for pair in pairs]))
