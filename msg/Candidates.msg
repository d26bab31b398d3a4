# A cue in the narration's own time, and the motions that might serve it.

string label
string[] motions
float64 time                # s from the passage's start
float64[] beats             # s from the passage's start, for a dance move
float64 size                # factor
float64 tempo               # factor
bool essential              # drop its neighbours first
