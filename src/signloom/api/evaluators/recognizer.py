"""The sign encoder is scored as any other recogniser is."""

from signloom.api.evaluators.classifier import evaluate

__all__ = ["evaluate"]
