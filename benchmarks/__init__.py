"""This package measures the game against its targets. Run each as `python -m benchmarks.NAME`."""
