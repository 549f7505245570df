reads: [context, input]
criterion: Does any part of the context help to answer the question in the input?
