"""Our solvers beside others, which you build elsewhere. measure.py caps their time and memory."""
