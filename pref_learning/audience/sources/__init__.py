"""The sources of ratings: `source.py` states the interface, and `registry.py` lists them."""
