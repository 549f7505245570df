"""Model servers: those of language models, and the one that runs encoders."""
