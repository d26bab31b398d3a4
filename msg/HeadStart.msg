# What people's choices of clips tell a learner before its first audience.

ClipLead[] leads
float64 effect_probability  # the chance, by those choices, that gestures matter at all
