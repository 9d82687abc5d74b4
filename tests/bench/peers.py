"""The peers' side of the benchmarks. `peers.py NAME` prints a median in milliseconds.

Each context manager sets one job up and yields it. Imports and set-up are not timed.
"""

import functools
import io
import itertools
import statistics
import sys
import tempfile
import time
import warnings
from contextlib import contextmanager
from typing import Any, Callable, ContextManager, Iterator

import numpy

Job = Callable[[], object]
EPOCHS = 70_000
SECONDS = 3


def example(t: Any) -> Any:
    return 3 * numpy.exp(-2 * t) * numpy.cos(70 * t) + numpy.exp(2 * t) * numpy.cos(20 * t)


def rows_of(samples: Any, inputs: int) -> tuple[Any, Any]:
    windows = numpy.lib.stride_tricks.sliding_window_view(samples, inputs + 1)
    return windows[:, -2::-1].copy(), windows[:, -1].copy()


def example_rows() -> tuple[Any, Any]:
    return rows_of(example(0.01 * numpy.arange(50)), 4)


def wide_rows() -> tuple[Any, Any]:
    t = 0.15 * numpy.arange(10_000)
    return rows_of(sum(numpy.sin(k * t) for k in range(1, 17)), 32)


@contextmanager
def pyqtgraph_frame() -> Iterator[Job]:
    """Only redraws: twelve curves of 600 points in four plots, with its fastest settings."""
    import pyqtgraph

    pyqtgraph.setConfigOptions(
        antialias=True, segmentedLineMode="on", background="w", foreground="k"
    )
    application = pyqtgraph.mkQApp()
    window = pyqtgraph.GraphicsLayoutWidget(size=(1400, 900), show=True)
    lines = []
    for row, column in itertools.product(range(2), repeat=2):
        plot = window.addPlot(row, column)
        plot.setRange(xRange=(0, 1), yRange=(-9, 9))
        plot.showGrid(x=True, y=True, alpha=0.2)
        lines += [plot.plot(pen=pyqtgraph.mkPen(colour, width=2)) for colour in "rgb"]
    t = numpy.linspace(0, 1, 600)
    # One more than there are lines, so that each line changes in each frame.
    curves = itertools.cycle([example(t + shift / 1000) for shift in range(len(lines) + 1)])

    def redraw() -> None:
        for line in lines:
            line.setData(t, next(curves), skipFiniteCheck=True)
        application.processEvents()

    yield redraw
    window.close()


@contextmanager
def sklearn_sgd(
    rows: Callable[[], tuple[Any, Any]], rate: float, epochs: int, shuffle: bool
) -> Iterator[Job]:
    from sklearn.linear_model import SGDRegressor

    neuron = SGDRegressor(
        fit_intercept=False, penalty=None, tol=None,
        learning_rate="constant", eta0=rate, max_iter=epochs, shuffle=shuffle,
    )
    yield functools.partial(neuron.fit, *rows())


@contextmanager
def torch_adam() -> Iterator[Job]:
    import torch

    torch.set_num_threads(1)
    batches = list(zip(*(torch.from_numpy(part).split(32) for part in example_rows())))

    def train() -> None:
        weights = torch.tensor([-5.0, 6.0, -8.0, 10.0], dtype=torch.double).requires_grad_()
        adam = torch.optim.Adam([weights], lr=0.01)
        for _, (inputs, targets) in itertools.product(range(EPOCHS), batches):
            adam.zero_grad()
            (inputs @ weights - targets).square().mean().backward()
            adam.step()

    yield train


@contextmanager
def matplotlib_export() -> Iterator[Job]:
    """Only writes: the figure is built beforehand."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(14, 9), dpi=100)
    t = numpy.linspace(0, 1, 600)
    for place in range(1, 5):
        axes = figure.add_subplot(2, 2, place, title="Forecast", xlabel="t", ylabel="f(t)")
        for shift in range(3):
            axes.plot(t, example(t + shift / 100), label=f"curve {shift}")
        axes.legend(loc="upper left")

    def write() -> None:
        for ending in ("png", "svg", "pdf"):
            figure.savefig(io.BytesIO(), format=ending)

    yield write


@contextmanager
def mpmath_series() -> Iterator[Job]:
    """One [30/30] Pade approximant of Euler's series, at 100 digits, from ready terms."""
    import mpmath

    def estimate() -> Any:
        numerator, denominator = mpmath.pade(terms, 30, 30)
        return sum(numerator) / sum(denominator)

    with mpmath.workdps(100):
        terms = [mpmath.fac(n) * (-1) ** n for n in range(61)]
        yield estimate


@contextmanager
def sklearn_network() -> Iterator[Job]:
    """2,000 shuffled epochs of Adam: 16 logistic units, 256 samples of a sine, batches of 32."""
    from sklearn.neural_network import MLPRegressor

    places = numpy.linspace(0, 1, 256).reshape(-1, 1)
    heights = numpy.sin(2 * numpy.pi * places[:, 0])
    network = MLPRegressor(
        hidden_layer_sizes=[16],
        activation="logistic",
        alpha=0,
        batch_size=32,
        max_iter=2000,
        n_iter_no_change=2000,
        random_state=1,
    )
    yield lambda: network.fit(places, heights)


@contextmanager
def scipy_fit() -> Iterator[Job]:
    """Class 4 on 10,000 noisy samples: a pencil of block means, then variable projection."""
    from scipy import linalg, optimize

    times = numpy.arange(10_000) / 10_000
    values = example(times) + 0.3 * numpy.random.default_rng(1).standard_normal(len(times))
    block = 50

    def misfit(parts: Any) -> Any:
        modes = numpy.exp(times[:, None] * (parts[:2] + 1j * parts[2:]))
        columns = numpy.concatenate((modes.real, modes.imag), axis=1)
        return values - columns @ linalg.lstsq(columns, values)[0]

    def fit() -> Any:
        means = values.reshape(-1, block).mean(axis=1)
        windows = numpy.lib.stride_tricks.sliding_window_view(means, len(means) // 3)
        space = linalg.svd(windows, full_matrices=False)[2][:4].T
        roots = linalg.eigvals(linalg.lstsq(space[:-1], space[1:])[0])
        exponents = numpy.log(roots[roots.imag > 0]) / times[block]
        start = numpy.concatenate((exponents.real, exponents.imag))
        return optimize.least_squares(misfit, start, method="lm")

    yield fit


@contextmanager
def pandas_read() -> Iterator[Job]:
    """A million rows of two columns, with nine digits."""
    import pandas

    times = numpy.arange(1_000_000) / 1_000_000
    values = example(times) + 0.3 * numpy.random.default_rng(1).standard_normal(len(times))
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/table.csv"
        pandas.DataFrame({"t": times, "y": values}).to_csv(path, index=False, float_format="%.9g")
        yield lambda: pandas.read_csv(path)


PEERS: dict[str, tuple[str, Callable[[], ContextManager[Job]]]] = {
    "frame": ("pyqtgraph", pyqtgraph_frame),
    "sgd": ("scikit-learn", lambda: sklearn_sgd(example_rows, 0.02, EPOCHS, False)),
    "sgd-shuffled": ("scikit-learn", lambda: sklearn_sgd(example_rows, 0.02, EPOCHS, True)),
    "sgd-wide-shuffled": ("scikit-learn", lambda: sklearn_sgd(wide_rows, 0.001, 1000, True)),
    "adam": ("PyTorch", torch_adam),
    "network": ("scikit-learn", sklearn_network),
    "fit": ("SciPy", scipy_fit),
    "read": ("pandas", pandas_read),
    "series": ("mpmath", mpmath_series),
    "export": ("matplotlib", matplotlib_export),
}


def median_ms(job: Job) -> float:
    marks = [time.perf_counter()]
    while marks[-1] - marks[0] < SECONDS:
        job()
        marks.append(time.perf_counter())
    return 1000 * statistics.median(after - before for before, after in itertools.pairwise(marks))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with PEERS[sys.argv[1]][1]() as prepared:
        print(median_ms(prepared))
