"""What a folder or a zip holds, to compare before and after."""

import io
import os
import zipfile
from pathlib import Path


def snapshot(folder):
    """By path: a file's bytes, a link's target as text, or None for a folder. No link is followed."""
    found = {}
    for parent, folders, files in os.walk(folder):
        for path in (Path(parent, name) for name in (*folders, *files)):
            held = str(path.readlink()) if path.is_symlink() else None if path.is_dir() else path.read_bytes()
            found[path.relative_to(folder).as_posix()] = held
    return found


def backups(folder):
    return {name: held for name, held in snapshot(folder).items() if ".bak" in name}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
