"""The survey: people compare clips of the robot at their own pace, on their own phones."""
