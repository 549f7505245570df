"""Where a model runs, and in which kind of numbers."""

from typing import Any, NamedTuple

import torch

# Inputs are rotated in blocks of this many before rounding.
BLOCK = 32


class Hardware(NamedTuple):
    device: Any
    floats: Any
    bits: int | None = None
    """Of the linear layers' weights, if they are rounded to whole numbers."""

    @property
    def precision(self) -> str:
        return (f"int{self.bits}+" if self.bits else "") + str(self.floats).removeprefix("torch.")


def hardware(wanted: str) -> Hardware:
    """It goes by the processor's instructions and never by a timing, since the precision is part of a digest."""
    found = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    try:
        device = torch.zeros(1, device=wanted or found).device
    except (AssertionError, RuntimeError) as error:
        raise ValueError(f'TIERGATE_DEVICE is "{wanted}", which PyTorch cannot use: {error}') from None
    if device.type != "cpu":
        native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return Hardware(device, torch.bfloat16 if native else torch.float16)
    has = {name for name, value in getattr(torch.cpu, "get_capabilities", dict)().items() if value}
    floats = torch.bfloat16 if has & {"avx512_bf16", "bf16"} else torch.float32
    # Without VNNI, two products are added in 16 bits, which weights of eight bits would overflow.
    bits = 8 if has & {"avx512_vnni", "avx_vnni"} else 7 if "avx2" in has else None
    return Hardware(device, floats, bits if torch.backends.mkldnn.is_available() else None)


def _hadamard() -> Any:
    matrix = torch.ones(1, 1)
    while len(matrix) < BLOCK:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    return matrix


class Int8Linear(torch.nn.Module):  # type: ignore[misc]
    """A linear layer in eight bits, with a scale for each token and for each output.

    A few huge inputs would round all the others to nothing. Rotating both inputs and weights spreads them out, and
    leaves the product as it was.
    """

    def __init__(self, layer: Any, floats: Any, bits: int) -> None:
        super().__init__()
        weight = (layer.weight.float().view(-1, BLOCK) @ (_hadamard() / BLOCK)).view_as(layer.weight)
        self._scales = weight.abs().amax(1).clamp_min(1e-12) / (2 ** (bits - 1) - 1)
        self._packed = torch.ops.onednn.qlinear_prepack(weight.div_(self._scales[:, None]).round_().char(), None)
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._rotation, self._bias = _hadamard().to(floats), layer.bias.to(floats, copy=True)

    def forward(self, states: Any) -> Any:
        rotated = (states.reshape(-1, BLOCK) @ self._rotation).view(states.shape)
        scale = rotated.abs().amax(-1, keepdim=True).clamp_min_(1e-6) / 126
        whole = rotated.float().div_(scale.float()).add_(128.5).to(torch.int16).byte()
        product = torch.ops.onednn.qlinear_pointwise(
            whole, 1.0, 128, self._packed, self._scales, self._zeros, None, 1.0, 0, states.dtype, "none", [], ""
        )
        return torch.addcmul(self._bias, product, scale, out=product)


class Lookup(torch.nn.Module):  # type: ignore[misc]
    """The vocabulary's vectors, left in their file. Only those of the words that are met take up memory."""

    def __init__(self, table: Any, floats: Any) -> None:
        super().__init__()
        self._table, self._floats = table.weight.data, floats

    def forward(self, tokens: Any) -> Any:
        return self._table[tokens].to(self._floats)


def to_int8(layers: Any, floats: Any, bits: int) -> None:
    for parent in [each for each in layers.modules() if not isinstance(each, torch.nn.Linear)]:
        for name, part in list(parent.named_children()):
            if type(part) is torch.nn.Linear and part.bias is not None and part.in_features % BLOCK == 0:
                setattr(parent, name, Int8Linear(part, floats, bits))
