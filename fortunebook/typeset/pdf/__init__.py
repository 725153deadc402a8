"""Makes a PDF of finished pages. ReportLab's canvas paints them, and pydyf adds the tags."""
