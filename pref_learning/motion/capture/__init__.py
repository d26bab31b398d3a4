"""A person's captured motion: finding their body in a skeleton, and copying it with ours."""
