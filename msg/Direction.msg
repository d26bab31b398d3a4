# How the author asked for a marked gesture to be played.

float64 hold                # s for which the pose of its stroke is kept
float64 size                # factor; 0 if left open
float64 tempo               # factor; 0 if left open
