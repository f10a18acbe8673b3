"""The routes and pages of accounts."""
