"""Giving back the memory that loading a model took."""

import ctypes
import mmap
import sys
from pathlib import Path


def forget_pages_of(folder: str) -> None:
    """The weights' files stay mapped for the vocabulary's sake. A page that is needed again is read again."""
    if sys.platform != "linux":
        return
    files = tuple(str(path.resolve()) for path in Path(folder).glob("*.safetensors"))
    for line in Path("/proc/self/maps").read_text().splitlines():
        if line.endswith(files):
            start, end = (int(each, 16) for each in line.split()[0].split("-"))
            ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
