"""Curriculum standards, from CASE, the Common Core's XML, tables and documents."""
