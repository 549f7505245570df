reads: [messages, output]
criterion: Is every fact in the output backed by the results of the tools in the conversation?
