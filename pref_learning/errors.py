"""Failures that reach the user as one line instead of a traceback."""


class UserError(Exception):
    """A failure whose message names the cause and, where it can, the remedy."""

    exit_status = 1


class InputError(UserError, ValueError):
    """A file, setting or argument that cannot be used."""

    exit_status = 2


class MissingDependencyError(UserError):
    """An optional library or program that this job needs is not installed."""

    exit_status = 2


class ShowError(UserError):
    """A node, a robot or a simulator has failed, and the show cannot go on."""
