reads: [input, reference, output]
criterion: Does the output give the same answer as the reference?
