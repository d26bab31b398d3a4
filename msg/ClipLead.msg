# How far one pair should lead another in the room, to judge by people's choices of clips.

Pair first
Pair second
float64 lead                # a share of a typical liking
float64 variance            # typical likings squared
