reads: [context, input, output]
criterion: The output deals with everything that the input asks.
levels:
  1: The main question is left open
  3: The main question is answered, and a lesser one is left open
  5: Nothing is left open
