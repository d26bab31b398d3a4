# The mood of the speech from one character on.

uint32 offset               # characters into the passage's text
string mood                 # empty for neutral
