"""Offers, needs and bookings between companies and the university."""
