"""The settings of every process in the drill."""

from gamemaster.settings import *  # noqa: F403
from gamemaster.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.faults.rigging.Rigging"]
