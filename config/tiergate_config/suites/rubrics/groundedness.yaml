reads: [context, output]
criterion: Is everything that the output says supported by the context?
