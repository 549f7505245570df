reads: [context, input, output]
criterion: The output is easy to follow, and agrees with itself.
levels:
  1: Disjointed or self-contradicting
  3: Understandable on a second reading
  5: Each sentence follows from the one before
