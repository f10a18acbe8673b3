"""What an operator does to a store: examining it, and looking after tables and accounts."""
