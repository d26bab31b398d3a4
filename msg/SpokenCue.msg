# A word that gets a gesture. Public.

string label
uint32 offset               # characters from the sentence's start
uint32 length               # characters
float64 time                # s from the sentence's start
