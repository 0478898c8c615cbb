"""Runs a shipped network on the CPU."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from referee.vision.photos import Array

# Windows builds that use TraceLogging ignore ORT_DISABLE_TELEMETRY. This also covers RapidOCR's sessions.
onnxruntime.disable_telemetry_events()


@cache
def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Waiting threads would take the cores from OpenCV, which runs in between.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path.read_bytes(), options, providers=["CPUExecutionProvider"])


def run(path: Path, picture: Array) -> Array:
    """The network's first output for one picture, channels last."""
    channels = np.ascontiguousarray(picture.transpose(2, 0, 1)[None], np.float32)
    return np.asarray(_session(path).run(None, {"picture": channels})[0][0].transpose(1, 2, 0))
