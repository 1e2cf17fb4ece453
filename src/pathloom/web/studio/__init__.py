"""The course studio: a teacher's files, what is drafted from them, standards and starter tasks."""
