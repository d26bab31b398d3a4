# One joint's keys in a motion.

string joint
float64[] times             # s, or beats in a dance move
float64[] values            # rad, or m for a sliding joint
float64[] handles           # Bezier offsets dt_in, dv_in, dt_out, dv_out per key; or empty
float64 rescaled 1.0        # what the file's values were multiplied by
