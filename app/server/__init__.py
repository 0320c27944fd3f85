"""The one gunicorn configuration, for `suanfan serve` and `gunicorn app:app` alike."""

import math
import os
from pathlib import Path
from typing import Any

from .. import engine

LOG_LEVELS = ("debug", "info", "warning", "error", "critical")
_PORT = 8000
_SHARED_MEMORY = "/dev/shm"


def cpu_limit(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The CPUs that this process may use. `os.cpu_count()` would give a container its host's."""
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):  # v2, then v1
        if (cgroup / names[0]).exists():
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            if quota.isdigit():  # no limit is "max" or -1
                return min(cpus, math.ceil(int(quota) / int(period)))
    return cpus


def _whole(name: str, default: int, low: int, high: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not (value.isdecimal() and low <= int(value) <= high):
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}.")
    return int(value)


def address(host: str | None = None, port: int | None = None) -> tuple[str, int]:
    host = host or os.environ.get("SUANFAN_HOST") or "127.0.0.1"
    # Kubernetes sets this in every pod, to say where a Service named suanfan is.
    if os.environ.get("SUANFAN_PORT", "").startswith("tcp://"):
        port = port or _PORT
    return host.strip("[]"), port or _whole("SUANFAN_PORT", _PORT, 1, 65535)


def _check_regions(_arbiter: object) -> None:
    """Before any worker starts. gunicorn prints a RuntimeError without a traceback."""
    try:
        engine.lookup.reread_folder()
    except engine.InputError as error:
        raise RuntimeError(f"SUANFAN_REGIONS cannot be served.\n{error}") from None


def settings(
    host: str | None = None, port: int | None = None, workers: int | None = None
) -> dict[str, Any]:
    """gunicorn's settings. What is not given comes from the environment."""
    host, port = address(host, port)
    level = os.environ.get("SUANFAN_LOG_LEVEL", "").strip().lower() or "info"
    if level not in LOG_LEVELS:
        raise ValueError(
            f"SUANFAN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}, not {level!r}."
        )
    return {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers or _whole("SUANFAN_WORKERS", cpu_limit(), 1, 1024),
        # Fifty slow connections stop the sync and gthread workers dead.
        "worker_class": f"{__name__}.worker.Worker",
        # An idle connection kept alive would lose its next request when its worker is replaced.
        "keepalive": 0,
        # Docker kills a container 10 seconds after asking it to stop.
        "graceful_timeout": 8,
        # The heartbeat is a file, and this folder is writable even under a read-only root.
        "worker_tmp_dir": _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None,
        "on_starting": _check_regions,
        "loglevel": level,
        "accesslog": "-" if level in ("debug", "info") else None,
        "access_log_format": '%(t)s %(h)s "%(r)s" %(s)s %(B)s %(M)sms',
        "control_socket_disable": True,
    }
