reads: [input, output]
criterion: Is the plan in the output about the same subject and goal as the question in the input?
