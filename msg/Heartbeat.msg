# The director is alive.

string performance_id       # the one that it wants played now, or empty
