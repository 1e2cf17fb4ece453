"""A small simulated LMS, served by the demo itself. It and Pathloom speak LTI 1.3 to each other over HTTP."""
