"""This package knows a robot: its URDF and profile, its limits, and what it can safely do.

`robot.load_robot` is the way in. `retargeting` carries our humanoid's poses over to the robot,
`collision` keeps it clear of itself, and `safety` is the last check before anything is sent.
"""
