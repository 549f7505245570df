"""What a person touches: the command line, item files, the dashboard, calibration and the local stack."""
