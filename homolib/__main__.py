"""The command line: ``python -m homolib fetch [FOLDER]``."""

import argparse
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from homolib.datasets.files import SOURCES, DatasetUnavailable, cache_folder, fetch


def fetch_all(folder: Path) -> int:
    """Put a verified copy of every data file in `folder`, and return how many are missing."""

    def obtain(file: str) -> str | None:
        try:
            source = fetch(file)
        except DatasetUnavailable as error:
            return f"missing  {file}: {error.reason}\n         {SOURCES[file].url}"
        if source.resolve() != (folder / file).resolve():
            shutil.copyfile(source, folder / file)
        print(f"ready    {file}\n", end="", flush=True)
        return None

    folder.mkdir(parents=True, exist_ok=True)
    # All at once, so that a dead connection is waited for once and not for every file.
    with ThreadPoolExecutor(len(SOURCES)) as pool:
        missing = [message for message in pool.map(obtain, SOURCES) if message]
    ready = len(SOURCES) - len(missing)
    print(*missing, f"{ready} of {len(SOURCES)} files are ready in {folder}", sep="\n")
    if missing:
        print("Run this again when online, or download the missing ones into that folder.")
    return len(missing)


def main(arguments: list[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m homolib")
    command = parser.add_subparsers(required=True).add_parser(
        "fetch", help="download every data set, for use without a network"
    )
    command.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=cache_folder(),
        help="also copy them here, to hand round as HOMOLIB_DATA (default: only your cache)",
    )
    folder = parser.parse_args(arguments).folder
    try:
        return 1 if fetch_all(folder) else 0
    except OSError as error:
        parser.exit(1, f"Cannot write to {folder}: {error.strerror}.\n")


if __name__ == "__main__":
    sys.exit(main())
