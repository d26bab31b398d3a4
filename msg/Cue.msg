# A label at a moment of the input.

string label
string word
float64 time                # s on the input's axis
uint32 offset               # characters into the passage's text
string motion               # pinned by the author, or empty
bool learned                # false for the gesture that invites applause
float64[] beats             # s on the input's axis, for a dance move
float64 importance 1.0      # 0 to 1; where cues crowd, the lowest gives way
Direction[<=1] direction    # present if a mark asked for it
