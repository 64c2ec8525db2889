"""The checks of `duelhall doctor`. Each yields findings, and changes nothing."""
