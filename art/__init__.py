"""The sources of every picture and sound. `scripts/bake` turns them into packs."""
