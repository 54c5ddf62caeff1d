"""What players type: names, lists of units and orders. docs/typing.md has examples."""
