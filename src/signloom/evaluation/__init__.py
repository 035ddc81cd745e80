"""Scoring trained models on a corpus, with one evaluator for each kind of model."""

from collections.abc import Callable
from typing import Any

from signloom.core.registry import Registry
from signloom.corpus.store.database import Store
from signloom.evaluation.request import EvaluationRequest
from signloom.runtime.checkpoint import Checkpoint

Evaluator = Callable[[Checkpoint, Store, EvaluationRequest], dict[str, Any]]

EVALUATORS: Registry[Evaluator] = Registry("evaluator", "signloom.evaluators")
"""The evaluator for each `kind` that a model's description may give."""
EVALUATORS.register("recognizer", "signloom.evaluation.classifier:evaluate")
EVALUATORS.register("classifier", "signloom.evaluation.classifier:evaluate")
EVALUATORS.register("mouthing", "signloom.evaluation.mouthing:evaluate")
EVALUATORS.register("sat", "signloom.evaluation.sat:evaluate")
EVALUATORS.register("translator", "signloom.evaluation.translator:evaluate")
