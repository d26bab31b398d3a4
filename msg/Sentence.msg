# One caption within a passage.

uint32 offset               # characters into the passage's text
uint32 length               # characters
float64 start               # s on the input's axis
float64 end                 # s on the input's axis
