options: {temperature: 0}
max_tokens: 60
messages:
  - role: system
    content: Answer the question in one short sentence. Use only the help page.
  - role: user
    content: |
      Help page: {{ context }}

      Question: {{ input }}
