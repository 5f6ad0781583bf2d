"""What is trained, and for how long."""

from dataclasses import dataclass

from .documents import FOLDS, MOST_AUTHORS
from .layers import Network
from .networks.autoencoder_cnn import DeepCnn
from .networks.cnn_cnn import CnnCnn
from .networks.cnn_lstm import CnnLstm
from .networks.stylometry_lstm import StylometryLstm
from .networks.text_stylometry_cnn import TextStylometryCnn
from .networks.tfidf_cnn import TfidfCnn
from .networks.vdcnn import Vdcnn


@dataclass(frozen=True)
class Experiment:
    title: str
    network: type[Network]
    # How many each fold's network sees, repeats included.
    documents: int
    # The thesis's figures.
    published: str
    per_step: int = 32
    rate: float = 0.001
    counts: range = range(1, MOST_AUTHORS + 1)
    # How many of the folds get a network.
    folds: int = FOLDS


COUNTING = {
    "text-stylometry-cnn": Experiment("Text and stylometry CNN", TextStylometryCnn, 25_000, "0.37 / 0.34 / 0.73"),
    "cnn-lstm": Experiment("Time-distributed CNN-LSTM", CnnLstm, 56_000, "0.36 / 0.36 / 0.77", 16, 0.002),
    "cnn-cnn": Experiment("Time-distributed CNN-CNN", CnnCnn, 56_000, "0.37 / 0.37 / 0.75", 16, 0.002),
    "stylometry-lstm": Experiment("Stylometry LSTM", StylometryLstm, 42_000, "0.33 / 0.33 / 0.76", 64),
    "autoencoder-cnn": Experiment("Autoencoder and deep CNN", DeepCnn, 28_000, "0.30 / 0.27 / 0.79"),
    "tfidf-cnn": Experiment("Trial: tf-idf CNN", TfidfCnn, 84_000, "left open", rate=0.003),
    "vdcnn": Experiment("Trial: VDCNN", Vdcnn, 14_000, "no better than chance", 8, folds=1),
}
SUBTASKS = {
    f"{n}-or-{n + 1}": Experiment(
        f"{n} or {n + 1} authors", TextStylometryCnn, 14_000, figure, counts=range(n, n + 2), folds=1
    )
    for n, figure in enumerate(["0.88", "0.77", "0.63", "0.53"], 1)
}
PAN18 = Experiment("PAN 2018", TextStylometryCnn, 14_000, "0.88", counts=range(1, 3))
EXPERIMENTS = {**COUNTING, **SUBTASKS, "pan18": PAN18}
