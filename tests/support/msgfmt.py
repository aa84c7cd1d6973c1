"""Finds GNU msgfmt, which judges our reading of catalogues. Run as a script, it installs one."""

import os
import shutil
import subprocess
import sys

import platformdirs

OWN = platformdirs.user_cache_path("lasttile-gettext")


def find():
    return shutil.which("msgfmt") or shutil.which("msgfmt", path=OWN / "bin")


def install():
    if shutil.which("apt-get") and (os.geteuid() == 0 or os.environ.get("GITHUB_ACTIONS")):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.run([*apt, "update", "-qq"], check=True)
        subprocess.run([*apt, "install", "-y", "-qq", "gettext"], check=True)
    elif shutil.which("micromamba"):
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", OWN]
        subprocess.run([*create, "--channel", "conda-forge", "gettext-tools"], check=True)


if __name__ == "__main__":
    if not find():
        install()
    if not find():
        sys.exit("The tests need msgfmt: run `apt install gettext` or `brew install gettext`.")
    print("msgfmt:", find())
