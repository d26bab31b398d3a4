"""Pictures and checks of motions, made without a robot."""
