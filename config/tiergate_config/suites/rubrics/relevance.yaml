reads: [input, output]
criterion: Does the output answer the question that the input asks?
