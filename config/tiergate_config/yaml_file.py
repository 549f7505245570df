"""A YAML file that remembers on which line each of its values stands."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import yaml

from tiergate_models.api.limits import MAX_SUITE_VALUES
from tiergate_models.errors import Error
from tiergate_models.problems import Location
from tiergate_models.suite.sections import WrittenNumber

MAX_BYTES = 1 << 20
_ODD = "[\u00a0\u2000-\u200b\u202f\u3000]"
# In indentation, around a key, or after a value of one word. Within a sentence, such a space is ordinary text.
_ODD_SPACE = re.compile(
    rf"^[ -]*+(?:[\w.-]++:? *+(?:[\w.-]++(?={_ODD}\s*$))?)?(?<![\w.-](?={_ODD}[^\S\n]*[^\s:])){_ODD}"
    rf"|^[^#\n{{\[]*+[{{\[](?:[^#\n]*?[,:{{\[])? *+{_ODD}"
    rf"|^[^#\n]*?{_ODD}(?=#|[,}}\]])",
    re.MULTILINE,
)


class FileError(Error):
    """A file that cannot be used. Each line of the message is `file:line: cause`."""


class _Loader(yaml.SafeLoader):
    """Plain values as YAML 1.2 reads them: `no` and a date are text, and `1e-6` is a number."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.MappingNode):
                problem = "{{…}} is not filled in; to take a value from the item, write {from_field: NAME}"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
                seen.add(key.value)
        return node

    def construct_written(self, node: yaml.ScalarNode) -> float:
        if repr(number := self.construct_yaml_float(node)) == node.value:
            return number
        written = WrittenNumber(number)
        written.text = node.value
        return written


_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.construct_written)
for _tag, _pattern in {
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?((\.[0-9]+|[0-9]+\.[0-9]*)([eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def _children(node: yaml.Node) -> list[tuple[str, yaml.Node, yaml.Node]]:
    """Each child's name, the node that marks its line, and the child."""
    if isinstance(node, yaml.MappingNode):
        return [(key.value, key, value) for key, value in node.value]
    if isinstance(node, yaml.SequenceNode):
        return [(str(index), value, value) for index, value in enumerate(node.value)]
    return []


def _too_many_values(root: yaml.Node) -> bool:
    # Aliases can make a small file unfold into billions of values, or into itself.
    pending, seen = [root], 0
    while pending and (seen := seen + 1) + len(pending) <= MAX_SUITE_VALUES:
        pending.extend(child for _, _, child in _children(pending.pop()))
    return bool(pending)


def _refuse_odd_spaces(path: Path, text: str) -> None:
    """They come with text that is pasted from a page. YAML takes them for letters, and then blames something else."""
    if not (suspects := list(_ODD_SPACE.finditer(text))):
        return
    literal: list[range] = []
    with suppress(yaml.YAMLError):
        quoted = (token for token in yaml.scan(text) if isinstance(token, yaml.ScalarToken) and token.style)
        literal.extend(range(token.start_mark.index, token.end_mark.index) for token in quoted)
    for at in (found.end() - 1 for found in suspects[:1000]):
        if not any(at in span for span in literal):
            line, name = text.count("\n", 0, at) + 1, unicodedata.name(text[at]).lower()
            raise FileError(f"{path}:{line}: has a {name} (U+{ord(text[at]):04X}); replace it with a plain space")


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    root: yaml.Node

    def line_of(self, loc: Location) -> int:
        """The line of the value at `loc`, or of the nearest thing around it that exists."""
        node = mark = self.root
        for part in loc:
            found = [(key, child) for name, key, child in _children(node) if name == str(part)]
            if not found:
                break
            mark, node = found[-1]
        return mark.start_mark.line + 1


def read_yaml(path: Path) -> YamlFile:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FileError(f"{path}: is larger than {MAX_BYTES >> 20} MB")
        loader = _Loader(path.read_bytes())
        _refuse_odd_spaces(path, loader.buffer.removesuffix("\0"))
        if (root := loader.get_single_node()) is None:
            raise FileError(f"{path}:1: is empty")
        if _too_many_values(root):
            raise FileError(f"{path}: holds more than {MAX_SUITE_VALUES:,} values once its aliases are unfolded")
        return YamlFile(path, loader.construct_document(root), root)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise FileError(f"{path}:{line}: {', '.join(filter(None, [error.context, error.problem]))}") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise FileError(f"{path}: is not readable as UTF-8 YAML: {str(error).splitlines()[0]}") from None
