# A cue in the narration's own time, and the motions that might serve it.

string label
string[] motions
float64 time                # s from the passage's start
float64[] beats             # s from the passage's start, for a dance move
float64 size                # factor
float64 tempo               # factor
bool essential              # never dropped
float64 hold                # s for which the pose of its stroke is kept
float64 importance          # 0 to 1; where cues crowd, the lowest gives way
bool learned                # false for the gesture that invites applause
