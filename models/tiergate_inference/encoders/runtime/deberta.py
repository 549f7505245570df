"""DeBERTa's attention with less work. The library's projects all 512 relative positions anew for every batch."""

from typing import Any

import torch


class Attention(torch.nn.Module):  # type: ignore[misc]
    """Projects the positions once, and reads only those that a batch of this length can have."""

    def __init__(self, plain: Any, positions: Any) -> None:
        super().__init__()
        self._heads, self._span = plain.num_attention_heads, plain.pos_ebd_size
        self._scale = (3 * plain.attention_head_size) ** -0.5
        parts = (plain.query_proj, plain.key_proj, plain.value_proj)
        self.project = torch.nn.Linear(1, 1)
        self.project.in_features = plain.query_proj.in_features
        self.project.weight = torch.nn.Parameter(torch.cat([each.weight for each in parts]), requires_grad=False)
        self.project.bias = torch.nn.Parameter(torch.cat([each.bias for each in parts]), requires_grad=False)
        for name, part in zip(("_as_queries", "_as_keys"), parts, strict=False):
            table = torch.nn.functional.linear(positions, part.weight.float(), part.bias.float()) * self._scale
            self.register_buffer(name, table.view(len(table), self._heads, -1).permute(1, 2, 0).contiguous())

    def forward(self, states: Any, mask: Any, *_: Any, relative_pos: Any, **__: Any) -> tuple[Any, None]:
        texts, length, _width = states.shape
        projected = self.project(states).view(texts, length, 3, self._heads, -1)
        queries, keys, values = projected.permute(2, 3, 0, 1, 4).contiguous()
        first, last = max(self._span - length, 0), min(self._span + length, 2 * self._span)
        at = (relative_pos[0] + self._span).clamp(0, 2 * self._span - 1) - first

        def by_position(content: Any, table: Any, index: Any) -> Any:
            scores = (content.flatten(1, 2) @ table[..., first:last]).view(self._heads, texts, length, -1)
            return scores.gather(-1, index.expand(self._heads, texts, length, length))

        bias = by_position(queries, self._as_keys, at) + by_position(keys, self._as_queries, at.T.contiguous()).mT
        bias.masked_fill_(mask[None, :, 0, :1] == 0, -1e4)
        mixed = torch.nn.functional.scaled_dot_product_attention(queries, keys, values, bias, scale=self._scale)
        return mixed.permute(1, 2, 0, 3).reshape(texts, length, -1), None


def speed_up(model: Any) -> None:
    """Any model but one of DeBERTa v3's design is left as it is."""
    config = model.config
    if config.model_type != "deberta-v2" or not (config.relative_attention and getattr(config, "share_att_key", False)):
        return
    if set(config.pos_att_type) == {"c2p", "p2c"}:
        encoder = model.base_model.encoder
        positions = encoder.get_rel_embedding().float()
        encoder.get_rel_embedding = lambda: None
        for layer in encoder.layer:
            layer.attention.self = Attention(layer.attention.self, positions)
