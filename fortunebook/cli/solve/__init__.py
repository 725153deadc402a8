"""`solve`: verdicts, solutions and hints."""
