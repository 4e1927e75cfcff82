"""What users ask for, each written once for every puzzle."""
