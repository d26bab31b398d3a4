# The words and phrases that cue a label.

string label
string[] words
string language             # an ISO 639-1 code, or empty for any
