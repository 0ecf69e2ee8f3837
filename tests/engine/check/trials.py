"""Random trials of the checker's two promises. For the full figures:

python -m tests.engine.check.trials 1000
"""

import sys
from collections import Counter

import numpy as np

from tests.engine.check.learners import checked, learner, orchard, prepare, text

SCALINGS = ["none", "max", "minmax", "mean-max", "mean-range", "zscore", "zscore-sample"]
FORMS = [".0f", ".1f", ".2f", ".4f", ".6f", ".8f", ".2g", ".3g", ".4g", ".6g", ".8e", ".17g"]


def random_run(random):
    """Any α from crawling to diverging, round or not."""
    data = orchard(random.integers(8, 60), random.integers(1, 5), random.integers(10**6))
    data[:, -1] *= 10.0 ** random.integers(-2, 4)
    scaling = str(random.choice(SCALINGS))
    X = prepare(data, set(), scaling, False)[0]
    limit = 2 / np.linalg.eigvalsh(X.T @ X / len(X))[-1]
    alpha = float(f"{limit * 10 ** random.uniform(-3, 0.1):.{random.integers(1, 3)}g}")
    steps = int(random.choice([1, 2, 10, 50, 100, 400, 1500, random.integers(1, 700)]))
    return data, {"alpha": alpha, "steps": steps, "scaling": scaling}


def partly_stated(run, random):
    if random.random() < 0.6:
        return run
    return {name: value for name, value in run.items() if random.random() < 0.5}


def wrong_theta_verdict(seed):
    """A θ of six digits that is off by between 0.03% and 100%."""
    random = np.random.default_rng([1, seed])
    data, run = random_run(random)
    run["alpha"] /= 2
    with np.errstate(all="ignore"):
        theta = learner(data, **run).thetas[-1]
    off = 10 ** random.uniform(-3, 0) * random.choice([-1, 1], len(theta))
    theta *= 1 + off * random.uniform(0.3, 1, len(theta))
    return checked(data, partly_stated(run, random), output=text(theta, ".5e")).verdict


def right_code_verdict(seed):
    """Some of what right code prints, at any precision; and whether all settings were stated."""
    random = np.random.default_rng([2, seed])
    data, run = random_run(random)
    at, form = data[0, :-1].round(1), str(random.choice(FORMS))
    with np.errstate(all="ignore"):
        printed = learner(data, at=at, **run)
        log = np.column_stack([printed.costs, printed.thetas])[:20]
    parts = [
        {"output": text(printed.thetas[-1], form)},
        {"cost": text(printed.costs[-1], form)},
        {"prediction": text(printed.prediction, form), "at": text(at)},
        {"log": "\n".join(f"{step}, {text(row, form)}" for step, row in enumerate(log))},
    ]
    request = {}
    for part in random.choice(4, random.integers(1, 3), p=[0.5, 0.2, 0.2, 0.1], replace=False):
        request |= parts[part]
    stated = partly_stated(run, random)
    return checked(data, stated, **request).verdict, stated == run


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    print(
        "right code (verdict, fully stated):", Counter(map(right_code_verdict, seeds)), flush=True
    )
    print("wrong θ:", Counter(map(wrong_theta_verdict, seeds)))
