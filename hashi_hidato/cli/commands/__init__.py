"""One module for each thing that the commands do. Its `run` takes a Job and gives an exit code."""
