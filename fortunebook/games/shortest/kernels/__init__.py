"""Kernels with no entry of their own: each game compiles them with its rules."""
