"""What users ask for, written once for every puzzle, and the command line."""
