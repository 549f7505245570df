options: {temperature: 0}
max_tokens: 60
messages:
  - {role: system, content: "You work in a bicycle shop. Answer in at most four words."}
  - {role: user, content: "{{ input }}"}
