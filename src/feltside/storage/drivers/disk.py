"""The disk under a SQLite file: whether it is fit for one, and some space kept in reserve."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Final

RESERVE_BYTES: Final = 8 * 2**20
_NEARLY_NOTHING: Final = 256 * 1024
_SYNCED: Final = re.compile(
    r"(dropbox|onedrive|google ?drive|my drive|icloud ?drive|mobile documents|cloudstorage"
    r"|nextcloud|owncloud)($|[ -])",
    re.IGNORECASE,
)
_SYNC_MARKERS: Final = (".dropbox.cache", ".stfolder")
_NETWORK: Final = re.compile(r"nfs|cifs|smb|afpfs|webdav|9p|vboxsf|fuse\.(sshfs|rclone|gvfsd)")


def is_full(folder: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _NEARLY_NOTHING
    return False


def is_read_only(path: Path) -> bool:
    return any(each.exists() and not os.access(each, os.W_OK) for each in (path, path.parent))


def _is_on_network(folder: PurePath) -> bool:
    import psutil

    if folder.drive.startswith("\\\\"):
        return True
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    nearest = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return bool(nearest and _NETWORK.match(nearest.fstype))


def warning_about(folder: PurePath) -> str | None:
    """SQLite needs its files to change together, and locks that other machines respect."""
    markers = (Path(each, name) for each in (folder, *folder.parents) for name in _SYNC_MARKERS)
    if any(map(_SYNCED.match, folder.parts)) or any(map(os.path.exists, markers)):
        kind = "a synced folder, and syncing"
    elif _is_on_network(folder):
        kind = "a network folder, and a dropped connection"
    else:
        return None
    return (
        f"{folder} seems to be {kind} can damage games in play. "
        "Choose a folder on this computer with --data, and keep only backups there."
    )


class Reserve:
    """Deleting from a database takes space too. On a full disk, this file gives up its own."""

    def __init__(self, database: Path) -> None:
        self._file = Path(f"{database}-reserve")

    def release(self) -> bool:
        try:
            self._file.unlink()
        except OSError:
            return False
        return True

    def fill(self) -> None:
        """As far as the disk allows. The bytes are random, since some disks compress zeros away."""
        with suppress(OSError), self._file.open("ab", buffering=0) as file:
            if missing := max(0, RESERVE_BYTES - file.tell()):
                spare = shutil.disk_usage(self._file.parent).free - _NEARLY_NOTHING // 2
                block = os.urandom(2**16)
                for _ in range(min(missing, spare) // len(block)):
                    file.write(block)
