"""Times the Python peers on each file given, and prints their best seconds as JSON."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from mowen import Document, PipelineConfig
from mowen.style_change import detect_style_changes
from pystylometry.consistency import compute_kilgarriff_drift

CONFIG = PipelineConfig(
    event_drivers=[{"name": "character_ngram", "params": {"n": 3}}], distance_function={"name": "cosine"}
)
PEERS: dict[str, Callable[[str], object]] = {
    "mowen": lambda text: detect_style_changes(Document(text=text), CONFIG),
    # Its default window needs 1,500 words before it compares anything.
    "pystylometry": lambda text: compute_kilgarriff_drift(text, *((200, 100) if len(text) < 9000 else ())),
}


def best_seconds(peer: Callable[[str], object], text: str) -> float:
    times: list[float] = []
    while sum(times) < 1:
        start = time.perf_counter()
        peer(text)
        times.append(time.perf_counter() - start)
    return min(times)


texts = [Path(path).read_text(encoding="utf-8") for path in sys.argv[1:]]
print(json.dumps({name: [best_seconds(peer, text) for text in texts] for name, peer in PEERS.items()}))
