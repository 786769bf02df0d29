import errno
import os
import threading
from pathlib import Path

import pytest

from pnp.jobs.files import check_folder, check_target, write_file, write_folder
from pnp_engine.errors import BadInput

OLD, NEW = {"a.pdf": b"old a", "b.pdf": b"old b", "mine.txt": b"mine"}, {"a.pdf": b"new a", "b.pdf": b"new b"}


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def failing(function, on_call, error):
    calls = []

    def fail(*arguments):
        calls.append(arguments)
        if len(calls) == on_call:
            raise error
        return function(*arguments)

    return fail


def test_other_files_are_left_alone_and_a_killed_runs_parts_are_cleared(tmp_path):
    write_folder(tmp_path, OLD)
    (tmp_path / ".pressplay-0123.part").write_bytes(b"half")
    write_folder(tmp_path, NEW)
    assert held(tmp_path) == OLD | NEW


def test_a_full_disk_leaves_the_old_kit_and_no_new_folder(tmp_path, monkeypatch):
    write_folder(tmp_path, OLD)
    for folder in (tmp_path, tmp_path / "new/kit"):
        monkeypatch.setattr(os, "fsync", failing(lambda _: None, 2, OSError(errno.ENOSPC, "No space left on device")))
        with pytest.raises(BadInput, match=r"No space left on device\. Free some space"):
            write_folder(folder, NEW)
        assert held(tmp_path) == OLD


@pytest.mark.parametrize(("owner", "name", "expected"), [(os, "fsync", OLD), (Path, "replace", OLD | NEW)])
def test_ctrl_c_leaves_the_old_kit_or_the_new_but_never_a_mix(tmp_path, monkeypatch, owner, name, expected):
    write_folder(tmp_path, OLD)
    monkeypatch.setattr(owner, name, failing(getattr(owner, name), 2, KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path, NEW)
    assert held(tmp_path) == expected


def test_writers_to_one_folder_do_not_mix(tmp_path):
    def write(number):
        write_folder(tmp_path, {f"{name}.pdf": bytes([number]) for name in "abcdefgh"})

    threads = [threading.Thread(target=write, args=(number,)) for number in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(held(tmp_path)) == 8 and len(set(held(tmp_path).values())) == 1


def test_a_stream_that_breaks_off_leaves_the_old_file(tmp_path):
    def pieces():
        yield b"new"
        raise KeyboardInterrupt

    write_folder(tmp_path, OLD)
    with pytest.raises(KeyboardInterrupt):
        write_file(tmp_path / "a.pdf", pieces())
    assert held(tmp_path) == OLD


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    (real := tmp_path / "real.pdf").write_bytes(b"old")
    real.chmod(0o640)
    (link := tmp_path / "link.pdf").symlink_to(real)
    write_file(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new" and real.stat().st_mode & 0o777 == 0o640


def test_targets_that_cannot_work_are_refused_before_any_work(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    for path, message in ((tmp_path, "is a folder"), ("a.txt", "ends in .pdf"), ("file/a.pdf", "is a file")):
        with pytest.raises(BadInput, match=message):
            check_target(tmp_path / path, ".pdf")
    # Permissions do not stop root, so the refusal is played by the system call.
    monkeypatch.setattr(os, "open", failing(os.open, 1, OSError(errno.EROFS, "Read-only file system")))
    monkeypatch.setattr("tempfile._O_TMPFILE_WORKS", False)
    with pytest.raises(BadInput, match=r"Read-only file system\. Choose a place that you may write to"):
        check_folder(tmp_path / "kit")
