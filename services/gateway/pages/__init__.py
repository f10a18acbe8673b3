"""The pages that people see. Their files are in `static` and `templates`."""
