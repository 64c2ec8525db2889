"""Matches, tournaments, the queue and rank roles. A function of a connection is one transaction, or part of one."""
