#!/usr/bin/env python
"""Django's own commands, such as `check --deploy`, on the site that PATHLOOM_DATA names."""

from django.core.management import execute_from_command_line

from pathloom.web.site import data_folder, open_site

if __name__ == "__main__":
    open_site(data_folder())
    execute_from_command_line()
