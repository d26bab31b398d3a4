"""How little applause each learner needs. Run `python -m benchmarks.learning`."""
