"""The project's own labelled replies, as items.

In `labelled/replies`, a slot ⟦right¦wrong⟧ holds a faithful text and an unfaithful one. A reply gives one good item,
and a bad item for each slot. The tags <none>, <gap> and <derived> mark the sentences that are not plain claims.
"""

import re
from pathlib import Path

import yaml

FOLDER = Path(__file__).with_name("labelled") / "replies"
SLOT = re.compile("⟦([^⟦⟧]*)¦([^⟦⟧]*)⟧")
MARK = re.compile(r"(</?(?:none|gap|derived|wrong)>)")


def _unmarked(marked):
    """The output, and the stretches of it that each tag wraps."""
    output, opened, found = "", {}, []
    for piece in MARK.split(marked):
        if not MARK.fullmatch(piece):
            output += piece
        elif piece[1] != "/":
            opened[piece[1:-1]] = len(output)
        elif piece[2:-1] in opened:
            found.append((piece[2:-1], opened.pop(piece[2:-1]), len(output)))
    # Where the error is that words were left out, the character before the gap stands for it.
    spans = [[min(start, end - 1), end] for tag, start, end in found if tag == "wrong"]
    return {"output": output, "spans": spans, "kinds": [each for each in found if each[0] != "wrong"]}


def _miscalculated(marked):
    """The reply with the last amount of a derived sentence changed, for each such sentence."""
    for sentence in re.finditer("<derived>(.*?)</derived>", marked):
        if amounts := list(re.finditer(r"(?<![\d.,:\[])\d+(?![\d\]])", sentence[1])):
            start, end = (sentence.start(1) + edge for edge in amounts[-1].span())
            yield f"{marked[:start]}<wrong>{int(amounts[-1][0]) + 2 + start % 5}</wrong>{marked[end:]}"


def _variants(marked):
    yield (right := SLOT.sub(r"\1", marked))
    for slot in SLOT.finditer(marked):
        yield SLOT.sub(r"\1", f"{marked[: slot.start()]}<wrong>{slot[2]}</wrong>{marked[slot.end() :]}")
    yield from _miscalculated(right)


def read():
    """The items of each file, by its name."""
    return {
        path.stem: [
            {"source": f"{path.stem}-{n}", "input": reply["input"], "context": source["context"], "label": int(not at)}
            | _unmarked(marked)
            for n, source in enumerate(yaml.safe_load(path.read_text()))
            for reply in source["replies"]
            for at, marked in enumerate(_variants(reply["output"]))
        ]
        for path in sorted(FOLDER.glob("*.yaml"))
    }
