# The words and phrases that cue a label.

string label
string[] words
