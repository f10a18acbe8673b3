"""What any request goes through: reading it, its caller, its limits and its errors."""
