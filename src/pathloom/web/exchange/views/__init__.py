"""The pages of offers, needs and bookings."""
