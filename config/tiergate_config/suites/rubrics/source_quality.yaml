reads: [context, input]
criterion: The sources in the context can be relied on for a question like the input.
levels:
  1: Rumour, advertising or garbled text
  3: Plausible, but vague or second-hand
  5: Specific, sober and from someone placed to know
