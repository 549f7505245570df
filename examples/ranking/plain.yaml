options: {temperature: 0}
max_tokens: 60
messages:
  - {role: system, content: "You work in a bicycle shop. Answer in one or two sentences."}
  - {role: user, content: "{{ input }}"}
