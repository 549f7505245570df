"""What a person touches: the command line, item files and the local stack."""
