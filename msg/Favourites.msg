# The favourites of the story's labels, the featured ones first. Latched.

Favourite[] favourites
