"""The site's outcome models: their contests, their audits and their page."""
