"""Files from and for survey tools."""
