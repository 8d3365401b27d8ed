"""Who may open a room or start a club."""

import hmac

from feltside.refusal import Forbidden
from feltside.rooms import keys
from feltside.server.routing import RequestContext
from feltside.server.state import ROOMS_STOP_AT


