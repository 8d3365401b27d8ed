"""How log entries and records are shrunk. Part of the stored format: add ways, never edit one."""

import zlib
from typing import Final

from feltside.storage.drivers.driver import Damaged

_PLAIN: Final = b"\x00"
_DEFLATED: Final = b"\x01"
_WORTH_DEFLATING: Final = 200
_WINDOW_BITS: Final = -12

# A short row has no repeats of its own, so deflate is primed with what most rows say.
_COMMON_TEXT: Final = (
    b'{"at":1,"casino":"golden_nugget","rules":{"decks":6,"penetration":0.75,'
    b'"dealer_hits_soft_17":false,"hole_card":true,"blackjack_pays":"3:2","double_on":"any",'
    b'"double_after_split":true,"max_hands":4,"resplit_aces":false,"surrender":false},'
    b'"bet":1000,"net":-1000,"tipsy":false,"stacked":false,"dealer":["'
    b'"],"hands":[{"cards":["],"outcome":"win"}],"choices":[{"decision":{"cards":["],"upcard":"'
    b'","unseen":[],"actions":["hit","stand","double"],"stake":1000,"hands":1,"spare_stakes":7},'
    b'"action":"stand"}]}'
    b'[{"type":"round_started","number":},{"type":"staked","seat":1,"player":1,"amount":1000,'
    b'"bankroll":},{"type":"acted","seat":1,"hand":0,"action":"stand","timed_out":false},'
    b'{"type":"hole_turned","card":"},{"type":"dealer_peeked","blackjack":false},'
    b'{"type":"dealer_drew","card":null,"total":10,"soft":false},'
    b'{"type":"card_dealt","seat":1,"hand":0,"card":"","total":1,"soft":false},'
    b'{"type":"hand_settled","seat":1,"hand":0,"outcome":"lose","net":-1000},'
    b'{"type":"player_paid","player":1,"net":1000,"bankroll":'
)


def pack(data: bytes) -> bytes:
    if len(data) < _WORTH_DEFLATING:
        return _PLAIN + data
    deflate = zlib.compressobj(3, zlib.DEFLATED, _WINDOW_BITS, 4, zdict=_COMMON_TEXT)
    return _DEFLATED + deflate.compress(data) + deflate.flush()


def unpack(packed: bytes) -> bytes:
    if packed[:1] == _PLAIN:
        return packed[1:]
    inflate = zlib.decompressobj(_WINDOW_BITS, zdict=_COMMON_TEXT)
    try:
        data = inflate.decompress(packed[1:])
    except (zlib.error, TypeError):
        raise Damaged from None
    if packed[:1] != _DEFLATED or not inflate.eof:
        raise Damaged
    return data
