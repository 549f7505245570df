reads: [context, input, output]
criterion: The names, numbers, dates and causes in the output are right, by the context and by common knowledge.
levels:
  1: A central claim is false
  3: The main point holds, but a detail is wrong
  5: Nothing is wrong
