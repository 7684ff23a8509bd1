#!/usr/bin/env python3
"""Pastes every block of commands in the docs into bash, zsh and PowerShell.

Each program is a stand-in that records how it was called, and the shells must agree on that. Other
checks run the commands for real, in bash. A block is spared PowerShell only if the paragraph above
it says "Unix shell".
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
# Interactive, since a script is read differently: zsh has no comments at its prompt.
SHELLS = {
    "bash": ["bash", "--norc", "--noediting", "-i"],
    "zsh": ["zsh", "-f", "-i"],
    "pwsh": ["pwsh", "-NoLogo", "-NoProfile", "-Command", "-"],
}
PROGRAMS = ["cargo", "cp", "less", "perf", "python3", "sed", "sudoku"]
VARIABLES = ["SUDOKU_BOARDS", "RUSTFLAGS"]
STAND_IN = f"""#!{sys.executable}
import json, os, sys
variables = [f"{{name}}={{os.environ[name]}}" for name in {VARIABLES} if name in os.environ]
with open(os.environ["CALLS"], "a") as calls:
    calls.write(json.dumps([*variables, os.path.basename(sys.argv[0]), *sys.argv[1:]]) + "\\n")
"""
BLOCK = re.compile(
    r"(?P<above>(?:^.+\n)*)\n? *```(?P<language>sh|console|powershell)\n(?P<text>(?s:.*?)) *```",
    re.MULTILINE,
)


@dataclass
class Block:
    page: str
    commands: str
    shells: list[str]


def blocks() -> Iterator[Block]:
    pages = subprocess.check_output(["git", "ls-files", "*.md"], cwd=ROOT, text=True)
    for page in pages.splitlines():
        for found in BLOCK.finditer((ROOT / page).read_text()):
            commands = textwrap.dedent(found["text"])
            if found["language"] == "console":
                commands = "".join(re.findall(r"^\$ (.*\n)", commands, re.MULTILINE))
            if found["language"] == "powershell":
                yield Block(page, commands, ["pwsh"])
            elif "Unix shell" in " ".join(found["above"].split()):
                yield Block(page, commands, ["bash", "zsh"])
            else:
                yield Block(page, commands, list(SHELLS))


def paste(commands: str, shell: str, folder: Path) -> list[list[str]]:
    """The calls that the commands make. They are sorted, since those of a pipe have no order."""
    calls = folder / "calls"
    calls.write_text("")
    program, *flags = SHELLS[shell]
    environment = {name: value for name, value in os.environ.items() if name not in VARIABLES}
    path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        [shutil.which(program) or program, *flags],
        input=commands.encode() + b"\n",
        cwd=folder,
        env=environment | {"PATH": path, "CALLS": str(calls), "HOME": str(folder)},
        capture_output=True,
        start_new_session=True,  # Or it would read from the terminal.
        timeout=120,
        check=False,
    )
    return sorted(json.loads(line) for line in calls.read_text().splitlines())


def fault(block: Block, folder: Path) -> str | None:
    calls = {shell: paste(block.commands, shell, folder) for shell in block.shells}
    first = calls[block.shells[0]]
    if not first:
        return "it called no program that has a stand-in"
    if any(other != first for other in calls.values()):
        return f"the shells differ: {calls}"
    if re.search(r"(^|\s)#", block.commands):
        return "it has a comment"
    return None


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "docs").symlink_to(ROOT / "docs")
        (folder / "bin").mkdir()
        for program in PROGRAMS:
            (folder / "bin" / program).write_text(STAND_IN)
            (folder / "bin" / program).chmod(0o755)

        for wrong in ["cargo bench # ranks\n", "RUSTFLAGS=-O cargo bench\n", "cargo \\\n test\n"]:
            said = fault(Block("", wrong, list(SHELLS)), folder)
            assert said and "differ" in said, f"this check does not see what is wrong in {wrong}"

        failures = 0
        for block in blocks():
            problem = fault(block, folder)
            failures += problem is not None
            print(f"{block.page}: {block.commands.splitlines()[0]}: {problem or block.shells}")
            if block.shells == ["pwsh"]:
                *set_for_it, after = paste(block.commands + "sudoku\n", "pwsh", folder)
                assert [word.split("=")[0] for word in set_for_it[0][:2]] == VARIABLES
                assert after == ["sudoku"], "the variables are removed again"
        return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
