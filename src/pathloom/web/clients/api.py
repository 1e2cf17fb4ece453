"""What other apps use of game clients."""

from pathloom.web.clients.activity import note_heartbeat
from pathloom.web.clients.results import advise_player, log_result
from pathloom.web.clients.schemas import Advice, Result
from pathloom.web.clients.settings import apply_config, config_of, set_access

__all__ = [
    "Advice",
    "Result",
    "advise_player",
    "apply_config",
    "config_of",
    "log_result",
    "note_heartbeat",
    "set_access",
]
