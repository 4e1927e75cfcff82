"""The far end of `processes.call`. It imports only the module that it is asked to run."""

import importlib
import pickle
import sys

if __name__ == "__main__":
    module, _, name = sys.argv[1].rpartition(".")
    function = getattr(importlib.import_module(f"benchmarks.{module}"), name)
    jobs = pickle.load(sys.stdin.buffer)
    pickle.dump([function(*job) for job in jobs], sys.stdout.buffer)
