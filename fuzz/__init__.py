"""Coverage-guided fuzzing of the program's own parsers: `make fuzz`."""
