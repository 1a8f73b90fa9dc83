"""Write the README's Binder badges from the git remote: ``python tools/badges.py [REMOTE]``."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

BINDER = "https://mybinder.org"
SLOT = re.compile(r"(<!-- badges -->\n).*?(<!-- end of badges -->)", re.DOTALL)
LAUNCHES = {"Launch the course": "00-start-here", "Try your own network": "17-your-own-network"}


def binder_address(remote):
    """Any name and password in the remote are left out."""
    found = re.fullmatch(r"(?:\w+://)?(?:[^/]*@)?([\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](.+)", remote)
    if not found:
        raise SystemExit("The remote has no public address. Push to GitHub or GitLab first.")
    host, path = found[1].lower(), found[2].strip("/").removesuffix(".git")
    specs = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{quote(path, safe='')}"}
    spec = specs.get(host, f"git/{quote(f'https://{host}/{path}', safe='')}")
    return f"{BINDER}/v2/{spec}/HEAD"


def with_badges(readme, remote):
    badges = "".join(
        f"{label}: [![{label} on Binder]({BINDER}/badge_logo.svg)]"
        f"({binder_address(remote)}?urlpath=lab/tree/notebooks/{name}.ipynb)\n"
        for label, name in LAUNCHES.items()
    )
    return SLOT.sub(lambda slot: f"{slot[1]}{badges}{slot[2]}", readme)


if __name__ == "__main__":
    name, readme = [*sys.argv[1:], "origin"][0], Path("README.md")
    asked = subprocess.run(["git", "remote", "get-url", name], capture_output=True, text=True)
    if asked.returncode:
        raise SystemExit(f"There is no remote {name}. Add it with: git remote add {name} ADDRESS")
    text = with_badges(readme.read_text(encoding="utf-8"), asked.stdout.strip())
    readme.write_text(text, encoding="utf-8", newline="\n")
    print("The badges are in README.md.")
