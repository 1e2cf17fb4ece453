"""A theme as it is stored, drawn and handed out."""
