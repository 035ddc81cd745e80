"""The sign encoder is scored as any other recogniser is."""

from signloom.evaluation.classifier import evaluate

__all__ = ["evaluate"]
