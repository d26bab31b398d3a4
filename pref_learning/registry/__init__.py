"""What the settings may choose from: one line for each driver and each source of ratings."""
