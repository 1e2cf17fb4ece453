"""What a survey found: results, reports, imports and exports."""
