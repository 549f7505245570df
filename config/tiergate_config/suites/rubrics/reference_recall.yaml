reads: [context, input, reference]
criterion: The context holds the facts that the reference states.
levels:
  1: None of them
  3: About half of them
  5: All of them
