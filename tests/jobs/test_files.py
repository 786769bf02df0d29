import errno
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from pnp.jobs import folder_lock
from pnp.jobs.files import check_folder, check_target, write_file
from pnp.jobs.kit_folder import write_folder
from pnp_engine.core.cache import can_write
from pnp_engine.core.errors import BadInput
from tests.jobs.folders import snapshot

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


@pytest.mark.parametrize(("owner", "name", "expected"), [(os, "fsync", OLD), (Path, "replace", OLD)])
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
    with pytest.raises(BadInput, match=r"Read-only file system\. Choose a place that you may write to"):
        check_folder(tmp_path / "kit")


def test_a_read_only_folder_on_windows_is_refused_at_once(tmp_path, monkeypatch):
    tries = []

    def refuse(path, *_):
        tries.append(path)
        assert len(tries) < 5
        raise PermissionError(errno.EACCES, "Permission denied")

    class Windows:
        """As tempfile sees the system there: access() says yes, and every new file is refused."""

        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    monkeypatch.setattr("tempfile._os", Windows())
    monkeypatch.setattr(os, "open", refuse)
    assert not can_write(tmp_path)
    with pytest.raises(BadInput, match="Permission denied"):
        check_folder(tmp_path / "kit")
    with pytest.raises(BadInput, match="Permission denied"):
        write_file(tmp_path / "games.jsonl", iter([b"line"]))


KIT = dict.fromkeys(
    ("a.pdf", "theirs.pdf", "link.pdf", "fresh.pdf", "shop/a.png", "assets/deep/b.png", "b.pdf"), b"new"
)


@pytest.fixture
def kit(tmp_path):
    """An old kit with one of each thing that can be in the way of KIT."""
    write_folder(kit := tmp_path / "kit", OLD | {"shop/a.png": b"old"})
    (tmp_path / "outside").mkdir()
    (kit / "theirs.pdf").write_bytes(b"theirs")
    (kit / "link.pdf").symlink_to("mine.txt")
    (kit / "assets").symlink_to(tmp_path / "outside")
    return kit


def refuse_renames(monkeypatch, refused):
    def guarded(rename):
        def attempt(source, target):
            if refused(Path(source), Path(target)):
                raise PermissionError(errno.EACCES, "Access is denied")
            rename(source, target)

        return attempt

    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))


@pytest.mark.parametrize("system", ["linux", "win32"])
@pytest.mark.parametrize("name", KIT)
def test_a_file_that_is_open_leaves_the_old_kit_whole_and_is_named(kit, monkeypatch, name, system):
    import filelock  # noqa: F401 (it must choose its kind of lock for the real system)

    before = snapshot(kit.parent)
    monkeypatch.setattr(sys, "platform", system)
    refuse_renames(monkeypatch, lambda *paths: kit / name in paths)
    with pytest.raises(BadInput) as refusal:
        write_folder(kit, KIT)
    assert str(refusal.value).startswith(f"Cannot write {kit / name}: Access is denied. ")
    assert snapshot(kit.parent) == before


@pytest.mark.parametrize("first", range(10))
def test_the_old_kit_comes_back_even_if_all_later_renames_are_refused(kit, monkeypatch, first):
    before, renames = snapshot(kit.parent), []
    with monkeypatch.context() as patch:
        refuse_renames(patch, lambda *paths: renames.append(paths) or len(renames) > first)
        with pytest.raises(BadInput, match="Access is denied"):
            write_folder(kit, KIT)
    assert snapshot(kit.parent) == before
    write_folder(kit, {"a.pdf": b"new", "shop/a.png": b"new"})
    assert not list(kit.rglob("*.bak"))


def test_what_cannot_be_put_back_is_named_and_its_backup_stays(kit, monkeypatch):
    renames = []
    refuse_renames(monkeypatch, lambda *paths: renames.append(paths) or len(renames) > 2)
    monkeypatch.setattr("shutil.copyfile", lambda *_, **__: failing(None, 1, OSError())())
    with pytest.raises(BadInput, match=r"theirs\.pdf could not be put back"):
        write_folder(kit, {"theirs.pdf": b"new", "a.pdf": b"new"})
    assert (kit / "theirs.pdf.bak").read_bytes() == b"theirs"


def test_a_real_ctrl_c_waits_for_the_last_rename(tmp_path, monkeypatch):
    write_folder(tmp_path, OLD)
    refuse_renames(monkeypatch, lambda *_: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path, NEW)
    assert held(tmp_path) == OLD | NEW


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")
@pytest.mark.filterwarnings("ignore::pnp.Notice")
@pytest.mark.parametrize(("stop", "finished"), [("SIGTERM", True), ("SIGKILL", False)])
def test_a_kill_loses_nothing_and_the_next_run_clears_up(tmp_path, stop, finished):
    write_folder(tmp_path, OLD)
    (tmp_path / "a.pdf").write_bytes(b"theirs")
    code = f"""
import os, pathlib, signal
from pnp.jobs.kit_folder import write_folder
replace = os.replace
os.replace = lambda *paths: (replace(*paths), os.kill(os.getpid(), signal.{stop}))
write_folder(pathlib.Path({str(tmp_path)!r}), {NEW!r})
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == -getattr(signal, stop)
    assert (tmp_path / "b.pdf").read_bytes() == (NEW if finished else OLD)["b.pdf"]
    write_folder(tmp_path, NEW)
    assert held(tmp_path) == OLD | NEW | {"a.pdf.bak": b"theirs"}


def test_the_lock_holds_against_another_process_and_needs_no_cache(tmp_path, monkeypatch):
    (tmp_path / ".pressplay-1.lock").write_bytes(b"not a lock")
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / ".pressplay-1.lock/cache"))
    code = f"import filelock; filelock.FileLock({str(tmp_path / '.pressplay-2.lock')!r}).acquire(blocking=False)"
    with folder_lock.locked(tmp_path) as has_lock:
        other = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert has_lock and "Timeout" in other.stderr
    assert held(tmp_path) == {".pressplay-1.lock": b"not a lock"}


def test_a_lock_that_is_deleted_between_holders_still_admits_one_at_a_time(tmp_path):
    inside, most = [], []

    def visit():
        for _ in range(10):
            with folder_lock.locked(tmp_path):
                inside.append(1)
                threading.Event().wait(0.001)
                most.append(len(inside))
                inside.pop()

    threads = [threading.Thread(target=visit) for _ in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert most == [1] * 60 and not held(tmp_path)


def test_a_disk_without_locks_is_written_all_the_same(tmp_path, monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    monkeypatch.setattr(fcntl, "flock", lambda *_: failing(None, 1, OSError(errno.ENOSYS, "No locks"))())
    write_folder(tmp_path, NEW)
    assert held(tmp_path) == NEW
