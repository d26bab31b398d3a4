"""From cues to a trajectory. Nothing here reads a clock or talks to a robot."""
