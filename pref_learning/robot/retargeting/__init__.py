"""Retargeting makes a robot's limbs point where our humanoid's do, by inverse kinematics.

- `limbs` has the forward kinematics and Jacobians of a waist, a head and two arms.
- `solver` is the least-squares solver, which solves a whole path at once.
- `touch` finds where a hand must be to touch the body as ours does.
- `retargeter` sets the tasks for each limb, and solves them.
"""
