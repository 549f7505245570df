"""What a judge asks: model servers, and the slots, retries and cache in front of them."""
