# The store's ratings in a bounded number of points, and the last of them. Latched.

uint32 count                # ratings that have not been discarded
uint32 width                # ratings to a point; the last point may have fewer
float64[] means             # rating units, one per point
string last_id              # of the last performance that was rated, or empty
float64 last_value          # rating units
string[] last_motions       # what that rating was for
bool last_is_discarded
