"""A fitted linear reading of a model's hidden states."""

from typing import Any

import torch


class Probe:
    def __init__(self, layers: list[int], weights: list[list[float]], bias: list[float], device: Any) -> None:
        self._layers = layers
        self._weights, self._bias = torch.tensor(weights, device=device), torch.tensor(bias, device=device)

    def _of(self, states: list[Any], tokens: Any) -> Any:
        return torch.cat([states[n][tokens] for n in self._layers], -1).float() @ self._weights.T + self._bias

    def of_the_first(self, states: list[Any]) -> list[float]:
        return self._of(states, 0).tolist()  # type: ignore[no-any-return]

    def of_the_mean(self, states: list[Any], tokens: Any) -> list[float]:
        return self._of(states, tokens).mean(0).tolist()  # type: ignore[no-any-return]

    def of_each(self, states: list[Any], tokens: Any) -> list[float]:
        """The tokens' highest reading, softened, and their mean."""
        each = self._of(states, tokens)[:, 0]
        return [each.logsumexp(0).item(), each.mean().item()]
