"""The application: requests about tables, carried out against the store."""
