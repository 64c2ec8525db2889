"""Talking to Discord: content blocks, replies to interactions, sending, pacing, errors and permissions."""
