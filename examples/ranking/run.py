"""Ranks three prompts of a bicycle shop's assistant. One small model both answers and judges."""

import subprocess
import sys
from pathlib import Path

MODEL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
PROMPTS = ["--prompt=plain.yaml", "--prompt=terse.yaml", "--prompt=sales.yaml"]

if __name__ == "__main__":
    command = ["run", "better", "questions.csv", f"--app=model:{MODEL}", *PROMPTS, f"--model={MODEL}", *sys.argv[1:]]
    sys.exit(
        subprocess.run([Path(sys.executable).with_name("tiergate"), *command], cwd=Path(__file__).parent).returncode
    )
