"""The subcommands of `duelhall`, one module each. They import Discord and rich only when they need them."""
