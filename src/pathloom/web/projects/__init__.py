"""Projects and internships, and each student's fit for them."""
