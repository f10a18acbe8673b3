"""Pure folds from commits to read models."""
