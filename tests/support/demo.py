"""The terminal demo, played in a process of its own."""

import subprocess
import sys


def demo(lines, *arguments):
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", "demo", "--seed", "river", *arguments]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
