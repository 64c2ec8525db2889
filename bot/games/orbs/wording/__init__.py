"""Orbs in words."""
