"""Commands and queries, a file for each noun. The window and the command line use nothing else."""
