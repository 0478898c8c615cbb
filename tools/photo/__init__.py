"""Renders Survive's table, trains the photo reader's networks on the pictures, and measures the reader."""

import referee.vision  # noqa: F401 (it disables telemetry before torch.onnx can import onnxruntime)
