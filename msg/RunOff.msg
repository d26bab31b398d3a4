# Two motions of one label, and what the audience made of them. Sent once it is stored. Public.

builtin_interfaces/Time stamp
string id                   # a UUID
string audience             # the audience's id
string label
string first                # the motion that was shown first
string second
float64[<=2] applause       # rating units, for the first and the second; empty if not measured
uint32[<=2] votes           # phones or hands, for the first and the second; empty if none
string winner               # the motion that was announced; empty for a draw
