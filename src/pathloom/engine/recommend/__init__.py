"""What to read or watch next: the recommenders, their evaluator, and the advice that a student sees."""
