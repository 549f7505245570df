"""Made-up keys and numbers. They are put together here, so that no scanner takes this file for a leak."""

import random
import string


def _noise(length, letters=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(letters, k=length))


AWS_KEY = "AKIA" + _noise(16, string.ascii_uppercase + string.digits)
GITHUB_TOKEN = "ghp_" + _noise(36)
LONG_KEY = "sk-ant-api03-" + _noise(95)
KEY_LINES = [_noise(64), _noise(63), _noise(22)]
PRIVATE_KEY = "\n".join(["-----BEGIN RSA " + "PRIVATE KEY-----", *KEY_LINES, "-----END RSA " + "PRIVATE KEY-----"])
JWT = f"eyJ{_noise(33)}.eyJ{_noise(400)}.{_noise(43)}"
PASSWORD = "Tr0ub4dor" + "&3x"
CARD = "4539 1488 0343 6467"
