"""What any program needs: files, limits, and checks on what users supply."""
