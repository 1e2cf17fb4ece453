"""Question banks: GIFT, Moodle XML, QTI 1.2 and 2.1, Common Cartridge and spreadsheets, as tasks."""
