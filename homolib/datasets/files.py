"""Finding, downloading and verifying the data files."""

import csv
import gzip
import os
import re
import tarfile
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pooch

from homolib.datasets.readers import edge_rows

CONNECT_SECONDS, SILENCE_SECONDS = 3, 8
ABSTRACTS = 29_555


class Source(NamedTuple):
    """Where a file comes from. The checksum is empty where none is known."""

    sha256: str
    url: str


SOURCES = {
    row["file"]: Source(row["sha256"], row["url"])
    for row in csv.DictReader(Path(__file__).with_name("sources.csv").read_text().splitlines())
}


class DatasetUnavailable(OSError):
    """A data file is not on this computer and could not be downloaded."""

    reason = ""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


def cache_folder() -> Path:
    """Return the user's own folder for downloads."""
    return Path(pooch.os_cache("homolib"))


def find(file: str) -> Path | None:
    """Return a sound copy from ``HOMOLIB_DATA`` or else the cache, without going online."""
    return next((path for path in _places(file) if is_sound(path)), None)


def fetch(file: str) -> Path:
    """Return a sound copy of a file, and download it if there is none."""
    if path := find(file):
        return path
    path, url = cache_folder() / file, SOURCES[file].url
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file takes its place only once it has passed, so an interrupt leaves nothing.
        with TemporaryDirectory(dir=path.parent) as scratch:
            download = Path(scratch, file)
            timeout = CONNECT_SECONDS, SILENCE_SECONDS
            pooch.HTTPDownloader(timeout=timeout, chunk_size=1 << 16)(url, str(download), None)
            if is_sound(download):
                return download.replace(path)
        reason = "what arrived is incomplete or is another file"
    except OSError as error:  # the errors of `requests` are among them
        reason = _reason(error)
    lines = [f"Could not download {file}: {reason}."]
    lines += [f"The copy at {bad} is damaged or altered." for bad in _places(file) if bad.exists()]
    lines += [
        f"Get it from {url}",
        f"and put it, unchanged and named {file}, in {path.parent}",
        "or in a folder that you name in the environment variable HOMOLIB_DATA.",
    ]
    unavailable = DatasetUnavailable("\n".join(lines))
    unavailable.reason = reason
    raise unavailable


def is_sound(path: Path) -> bool:
    """Check a file against its checksum or, where none is known, against what it must hold."""
    try:
        if sha256 := SOURCES[path.name].sha256:
            return bool(pooch.file_hash(str(path)) == sha256)
        return _has_all_abstracts(path) if ".tar" in path.suffixes else _matches_header(path)
    except (OSError, EOFError, ValueError, zlib.error, tarfile.TarError):
        return False


def _places(file: str) -> list[Path]:
    named = os.environ.get("HOMOLIB_DATA")
    folders = [Path(named).expanduser()] if named else []
    return [folder / file for folder in [*folders, cache_folder()]]


def _has_all_abstracts(path: Path) -> bool:
    with gzip.open(path) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
        papers = {Path(member.name).name for member in archive if member.name.endswith(".abs")}
        stream.read()  # gzip checks its CRC at the very end
    return len(papers) == ABSTRACTS


def _matches_header(path: Path) -> bool:
    with gzip.open(path) as stream:
        counts = re.search(rb"Nodes: (\d+) Edges: (\d+)", stream.read(1000))
    if not counts:
        return False
    names, ends = edge_rows(path)
    return (len(names), len(ends)) == (int(counts[1]), int(counts[2]))


def _reason(error: OSError) -> str:
    if (response := getattr(error, "response", None)) is not None:
        return f"the server answered {response.status_code}"
    if hasattr(error, "request"):
        return "there is no connection to its server, or it broke off"
    return f"the cache folder cannot be written to ({error.strerror})"
