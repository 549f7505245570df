"""The model server that a specialists worker keeps for itself: small encoders, run by PyTorch in a child process."""
