"""The log of audiences, performances and ratings, and what is read from it."""
