"""The director and the coach: the loop, the operator's controls and the bring-up."""
