"""What the registry knows: the catalogue, students' records, and who advises whom."""
