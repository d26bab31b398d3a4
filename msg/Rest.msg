# A silence that the author asked for.

uint32 offset               # characters into the passage's text
float64 duration            # s
