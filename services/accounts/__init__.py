"""Accounts: optional beside seat links, and callable without HTTP."""
