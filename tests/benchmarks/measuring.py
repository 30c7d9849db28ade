"""What the benchmarks share: a clock, the first release, and one way to report a figure beside its baseline."""

import os
import resource
import subprocess
import time
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = "e267829"
SOURCES = ("manager", "ui", "resources")


def first_release(folder):
    """Unpacks the first release's source into a folder, and returns it."""
    archive = folder / "release.zip"
    subprocess.run(["git", "archive", "-o", archive, FIRST_RELEASE, *SOURCES], cwd=PROJECT, check=True)
    with zipfile.ZipFile(archive) as release:
        release.extractall(folder)
    return folder


def environment_for(tree):
    return os.environ | {"PYTHONPATH": os.pathsep.join(str(tree / source) for source in SOURCES)}


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def peak_mebibytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def report(what, ours, baseline, unit, target=None):
    ratio = ours / baseline
    verdict = "" if target is None else f"  at most {target}: {'met' if round(ratio, 2) <= target else 'MISSED'}"
    print(f"{what:54}{ours:9.2f} {unit:3} against {baseline:8.2f}  {ratio:6.2f} ×{verdict}", flush=True)
