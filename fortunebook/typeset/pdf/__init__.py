"""Makes a PDF of finished pages. ReportLab's canvas paints them, and tags are added after."""
