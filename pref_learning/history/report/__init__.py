"""A store's results as one page, and as figures for a paper."""
