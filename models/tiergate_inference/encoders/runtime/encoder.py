"""One model, and how pairs of texts become its input."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoModelForTokenClassification, AutoTokenizer

from .batches import CPU_BATCH, GPU_BATCH, by_length
from .deberta import speed_up
from .memory import forget_pages_of
from .precision import Hardware, Lookup, to_int8
from .probes import Probe
from .tuning import apply_changes

MAX_TOKENS = 512
OVERLAP = 64
_SAFELY = {"trust_remote_code": False, "local_files_only": True}

Window = dict[str, list[int]]
Pairs = list[tuple[str, str | None, int]]


def _loaded(kind: Any, folder: str, hardware: Hardware, tuned: str | None) -> Any:
    model, report = kind.from_pretrained(
        folder, dtype="auto", use_safetensors=True, output_loading_info=True, **_SAFELY
    )
    if report["missing_keys"]:  # The missing weights would be initialised at random.
        raise ValueError("it is not a classifier or a reranker: it has no trained classification head")
    model.eval().requires_grad_(False)
    if tuned:
        apply_changes(model, tuned)
    speed_up(model)
    if hardware.bits and hasattr(model.base_model, "encoder"):
        for layer in getattr(model.base_model.encoder, "layer", [model.base_model.encoder]):
            to_int8(layer, hardware.floats, hardware.bits)
            forget_pages_of(folder)
    if hardware.device.type == "cpu" and type(table := model.get_input_embeddings()) is torch.nn.Embedding:
        model.set_input_embeddings(Lookup(table, hardware.floats))
    return model.to(hardware.device, hardware.floats)


class Encoder:
    """A classifier of pairs. Its `probes` are linear readings of its hidden states."""

    kind: Any = AutoModelForSequenceClassification

    def __init__(self, folder: str, hardware: Hardware, probes: dict[str, Any], tuned: str | None = None) -> None:
        self.model, self._device = _loaded(self.kind, folder, hardware, tuned), hardware.device
        self.tokenizer, config = AutoTokenizer.from_pretrained(folder, **_SAFELY), self.model.config
        positions = getattr(config, "max_position_embeddings", MAX_TOKENS)
        self._limit = min(self.tokenizer.model_max_length, positions, MAX_TOKENS)
        self._probes = {name: Probe(**probe, device=self._device) for name, probe in probes.items()}

    def _as_text(self, text: str) -> str:
        """An item that spells out a separator token must not be able to end its own text."""
        for token in self.tokenizer.all_special_tokens:
            text = text.replace(token, f"{token[:1]} {token[1:]}")
        return text

    def _count(self, text: str) -> int:
        return len(self.tokenizer(text, add_special_tokens=False)["input_ids"])

    def _windows(self, first: str, second: str | None, searched: int) -> list[Window]:
        """The pair as the model's input. If it is too long, the searched text is read in windows that overlap."""
        first, second = self._as_text(first), second and self._as_text(second)
        if second is None and searched < 0:
            cut = self.tokenizer(
                first, truncation=True, max_length=self._limit, stride=OVERLAP, return_overflowing_tokens=True
            )
            names = cut.keys() - {"overflow_to_sample_mapping"}
            return [{name: cut[name][n] for name in names} for n in range(len(cut["input_ids"]))]
        if second is None:
            return [dict(self.tokenizer(first, truncation=True, max_length=self._limit))]
        whole = self.tokenizer(first, second)
        if len(whole["input_ids"]) <= self._limit:
            return [dict(whole)]
        if self._count((first, second)[1 - searched]) > self._limit - 2 * OVERLAP:
            return []
        cut = self.tokenizer(
            first,
            second,
            truncation=("only_first", "only_second")[searched],
            max_length=self._limit,
            stride=OVERLAP,
            return_overflowing_tokens=True,
        )
        return [{name: cut[name][n] for name in whole} for n in range(len(cut["input_ids"]))]

    def judged(self, inputs: Any) -> Any:
        """Which tokens are the last text's own."""
        ends = inputs["input_ids"] == self.tokenizer.sep_token_id
        own = (ends.flip(1).cumsum(1).flip(1) == 1) & ~ends
        own[:, 0] = False
        return own

    def read(self, inputs: Any) -> list[Any]:
        """For a pair, its logits and what the probes make of it. For a text alone, the logits of its acts."""
        output = self.model(**inputs, output_hidden_states=bool(self._probes))
        if not self._probes:
            return output.logits.float().tolist()  # type: ignore[no-any-return]
        judged, rows = self.judged(inputs), []
        for n, logits in enumerate(output.logits.float().tolist()):
            states, probes = [layer[n] for layer in output.hidden_states], self._probes
            if judged[n, 1]:
                rows.append(probes["acts"].of_the_mean(states, judged[n]))
            else:
                first, tokens = probes["first"].of_the_first(states), probes["tokens"].of_each(states, judged[n])
                rows.append([*logits, *first, *tokens])
        return rows

    def _run(self, inputs: Any) -> list[Any]:
        with torch.inference_mode():
            return self.read(inputs.to(self._device))

    def classify(self, pairs: Pairs, threads: Executor) -> Callable[[], list[dict[str, Any]]]:
        """Start the work, and return a function that waits for each pair's logits. A pair that cannot fit has none."""
        windows = [(at, window) for at, pair in enumerate(pairs) for window in self._windows(*pair)]
        lengths = [len(window["input_ids"]) for _, window in windows]
        # The longest go first, so that the threads finish together.
        batches = [*by_length(lengths, **(CPU_BATCH if self._device.type == "cpu" else GPU_BATCH))][::-1]
        padded = [
            self.tokenizer.pad([windows[n][1] for n in batch], pad_to_multiple_of=8, return_tensors="pt")
            for batch in batches
        ]
        started = threads.map(self._run, padded)

        def finish() -> list[dict[str, Any]]:
            logits: dict[int, list[float]] = {}
            for batch, rows in zip(batches, started, strict=True):
                logits.update(zip(batch, rows, strict=True))
            answers: list[dict[str, Any]] = [{"windows": [], "tokens": 0} for _ in pairs]
            for n, (at, _) in enumerate(windows):
                answers[at]["windows"].append(logits[n])
                answers[at]["tokens"] += lengths[n]
            return answers

        return finish


class Tagger(Encoder):
    """Labels each word, such as a person's name. For each label, it gives the log-odds of the likeliest word."""

    kind = AutoModelForTokenClassification

    def read(self, inputs: Any) -> list[Any]:
        own = ~torch.isin(inputs["input_ids"], torch.tensor(self.tokenizer.all_special_ids, device=self._device))
        chances = self.model(**inputs).logits.float().softmax(-1) * own[..., None]
        return chances.amax(1).logit(eps=1e-6).tolist()  # type: ignore[no-any-return]


class Embedder(Encoder):
    """Gives a text's meaning as a vector of length 1."""

    kind = AutoModel

    def read(self, inputs: Any) -> list[Any]:
        summed = (self.model(**inputs).last_hidden_state.float() * inputs["attention_mask"][..., None]).sum(1)
        return torch.nn.functional.normalize(summed).double().round(decimals=4).tolist()  # type: ignore[no-any-return]


class States(Encoder):
    """A classifier's last hidden states, for a trained judge: those of the first token, and their mean."""

    def __init__(self, classifier: Encoder) -> None:
        vars(self).update(vars(classifier))

    def _windows(self, first: str, second: str | None, searched: int) -> list[Window]:
        """Its texts have been cut to size already."""
        first, second = self._as_text(first), second and self._as_text(second)
        return [dict(self.tokenizer(first, second, truncation=True, max_length=self._limit))]

    def read(self, inputs: Any) -> list[Any]:
        states, own = self.model.base_model(**inputs).last_hidden_state.float(), inputs["attention_mask"][..., None]
        both = torch.cat([states[:, 0], (states * own).sum(1) / own.sum(1)], 1)
        return both.double().round(decimals=4).tolist()  # type: ignore[no-any-return]
