# One named gesture.

string name
string[] labels
Curve[] curves              # empty for a shipped motion, which every node has
string content_hash
float64 stroke              # s on the motion's own axis
float64 beats               # a dance move's length in beats; 0 for a gesture
string description
