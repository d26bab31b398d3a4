"""The time and memory of every command and API call, on a usual input and on a larger one."""
