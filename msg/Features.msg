# What a motion looks like, for sharing what is learned between similar ones.

string motion
float64[] values            # no unit
