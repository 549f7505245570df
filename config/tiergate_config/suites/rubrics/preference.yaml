reads: [input, output, baseline]
criterion: It does exactly what the input asks for, and is correct. Length and polish count for nothing by themselves.
