reads: [input, output]
criterion: The plan in the output is the right size for the question in the input.
levels:
  1: Far too thin to answer it, or sprawling into other subjects
  3: Workable, with one step missing or some that are not needed
  5: Every step is needed, and together they are enough
