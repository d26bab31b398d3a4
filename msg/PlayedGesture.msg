# One gesture as it was really played. Public.

string label
string motion
float64 cue_time            # s from the performance's start, pauses included
float64 stroke_time         # s from the performance's start
float64 size                # factor; 1 is as written
float64 tempo               # factor; 1 is as written
