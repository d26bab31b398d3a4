"""Turns cues into a trajectory. Nothing here knows a clock, so all of it can run ahead of time.

A gesture takes these forms on its way through:

1. `Candidates` is a cue with the names of the motions that might serve it. It crosses ROS.
2. `Gesture` is the one motion that was chosen, with its time, size and tempo.
3. `ScheduledGesture` adds the motion's `Clip` for this robot, and when and how fast it is played.
4. `PlayedGesture` is what really happened, which is what the learner is told.
"""
