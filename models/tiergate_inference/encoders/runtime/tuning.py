"""Fine-tuning by low-rank adaptation (LoRA): a layer's change is the product of two thin matrices, so it is small."""

from typing import Any

import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup

from .precision import Hardware

RANK = 8
LAYERS = 6
LEARNING_RATE = 1e-3
MAX_TOKENS = 512


def apply_changes(model: Any, path: str) -> None:
    changes = load_file(path)
    for name in (name.removesuffix(".down") for name in changes if name.endswith(".down")):
        layer = model.get_submodule(name)
        change = changes[f"{name}.up"].float() @ changes[f"{name}.down"].float()
        layer.weight = torch.nn.Parameter(layer.weight.float() + change.view_as(layer.weight), requires_grad=False)


class _Change(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.down = torch.nn.Parameter(torch.randn(RANK, layer.in_features) / layer.in_features**0.5)
        self.up = torch.nn.Parameter(torch.zeros(layer.out_features, RANK))
        layer.register_forward_hook(lambda _, inputs, output: output + inputs[0] @ self.down.T @ self.up.T)


class Tuning:
    """One fit of the upper layers, under a head that is thrown away afterwards."""

    def __init__(self, folder: str, hardware: Hardware, steps: int) -> None:
        torch.manual_seed(0)
        safely = {"trust_remote_code": False, "local_files_only": True}
        whole = AutoModelForSequenceClassification.from_pretrained(
            folder, dtype=torch.float32, use_safetensors=True, **safely
        )
        self._tokenizer, self._hardware = AutoTokenizer.from_pretrained(folder, **safely), hardware
        self._model = whole.eval().requires_grad_(False).to(hardware.device).base_model
        upper = {part for layer in self._model.encoder.layer[-LAYERS:] for part in layer.modules()}
        self._changes = {
            name: _Change(part)
            for name, part in whole.named_modules()
            if part in upper and type(part) is torch.nn.Linear
        }
        self._head = torch.nn.Linear(whole.config.hidden_size, 1)
        torch.nn.init.zeros_(self._head.weight)
        self._fitted = torch.nn.ModuleList([self._head, *self._changes.values()]).to(hardware.device)
        self._optimiser = torch.optim.AdamW(self._fitted.parameters(), LEARNING_RATE)
        self._schedule = get_linear_schedule_with_warmup(self._optimiser, steps // 10, steps)

    def step(self, items: list[list[Any]], labels: list[float], weights: list[float]) -> float:
        """Each item is a list of pairs. Returns the loss."""
        device = self._hardware.device
        pairs = [(first, second) if second else first for item in items for first, second, _ in item]
        inputs = self._tokenizer(pairs, truncation=True, max_length=MAX_TOKENS, padding=True, return_tensors="pt")
        with torch.autocast(device.type, torch.bfloat16, enabled=self._hardware.floats == torch.bfloat16):
            states = self._model(**inputs.to(device)).last_hidden_state
        each = self._head(states[:, 0].float())[:, 0].split([len(item) for item in items])
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            torch.stack([odds.mean() for odds in each]),
            torch.tensor(labels, device=device),
            torch.tensor(weights, device=device),
        )
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._fitted.parameters(), 1.0)
        self._optimiser.step()
        self._schedule.step()
        self._optimiser.zero_grad()
        return float(loss.item())

    def save(self, path: str) -> None:
        changes = {
            f"{name}.{part}": weight.detach().half().cpu()
            for name, change in self._changes.items()
            for part, weight in change.named_parameters()
        }
        save_file(changes, path)
