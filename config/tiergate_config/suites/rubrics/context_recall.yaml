reads: [context, input]
criterion: The context holds the facts that an answer to the input needs.
levels:
  1: None of them
  3: About half, so that an answer would have plain gaps
  5: All of them
