"""Packs as files that an owner of the box can edit. All of it follows from the pack's types."""
