reads: [input, output]
criterion: Does the plan in the output have a step or search for every part of the question in the input?
