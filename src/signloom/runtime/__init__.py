"""OpenVINO, the model cache and checkpoint descriptions."""
