"""From a command's arguments to a finished run: reaching the service, submitting items and following them."""
