reads: [messages]
criterion: By the end of the conversation, has the assistant achieved what the user asked for?
