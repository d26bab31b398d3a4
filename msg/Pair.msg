# A label and one of its motions.

string label
string motion
