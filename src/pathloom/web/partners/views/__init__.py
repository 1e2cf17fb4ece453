"""The pages of companies, their posts and staff's approval."""
