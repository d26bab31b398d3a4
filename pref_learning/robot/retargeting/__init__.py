"""Making a robot's limbs point where our humanoid's do, by inverse kinematics."""
