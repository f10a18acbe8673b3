"""The games of `meadhall serve --demo`. See docs/running.md."""
