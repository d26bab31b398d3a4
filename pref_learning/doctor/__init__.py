"""The doctor's checks. They wake no robot, make no sound and write to no store."""
