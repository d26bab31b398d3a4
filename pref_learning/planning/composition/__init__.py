"""The steps by which the composer turns gestures into a trajectory."""
