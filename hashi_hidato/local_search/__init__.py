"""Incomplete searches, which may find a solution but prove nothing."""
