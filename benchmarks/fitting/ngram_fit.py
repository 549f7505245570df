"""Fitting and storing a regression over words."""

import json

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from tiergate_models.text.ngrams import features

# Smaller weights change next to nothing, and would be most of the file.
LEAST_WEIGHT = 0.1


def fitted(texts, labels, strength, weights=None):
    """`texts` are lists of words. Returns the arguments of a `Regression`."""
    table = DictVectorizer()
    model = LogisticRegression(C=strength, solver="liblinear", random_state=0)
    matrix = table.fit_transform(map(features, texts))
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model.fit(matrix, labels, weights)
    found = zip(table.feature_names_, model.coef_[0].tolist(), strict=True)
    kept = {name: round(weight, 2) for name, weight in found if abs(weight) >= LEAST_WEIGHT}
    return {"intercept": round(float(model.intercept_[0]), 2), "weights": kept}


def store(path, regression):
    path.write_text(json.dumps(regression, ensure_ascii=False, separators=(",", ":")) + "\n")
