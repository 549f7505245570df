reads: [context, input]
each: context
criterion: Does the context help to answer the question in the input?
