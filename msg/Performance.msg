# One passage, sent when its performance has ended and before it is rated. Public.

string COMPLETED=completed
string STOPPED=stopped
string FAILED=failed

string id                   # a UUID
string audience             # the audience's id
string passage              # the passage's key
string text
string outcome              # one of the constants above; only completed ones are learned from
PlayedGesture[] gestures
string[] dropped            # labels of the cues that got no gesture
