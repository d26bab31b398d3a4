"""NAO and Pepper, through the maker's `qi` library."""
