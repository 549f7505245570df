"""What a person types: the command line, item files, calibration and the local stack."""
