"""What the benchmarks share: a clock, and one way to report a figure beside its baseline."""

import resource
import time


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
