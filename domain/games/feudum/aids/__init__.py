"""What the view teaches. Its reasons come from the forms that judge the moves."""
