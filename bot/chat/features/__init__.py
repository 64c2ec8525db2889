"""What players can do. Each module has its slash `COMMANDS`, and `routes` for its clicks."""
