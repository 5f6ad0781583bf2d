from random import Random

import torch

from thesis import documents, ordinal
from thesis.layers import Segments
from trainer.corpora import Text
from trainer.stitch import Stitched


def test_ordinal_encoding_is_that_of_the_thesis():
    counts, authors = range(1, 5), torch.tensor([1, 2, 3, 4])
    encoded = ordinal.encode(authors, counts)
    assert encoded.tolist() == [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]
    assert ordinal.decode(encoded, counts).tolist() == [1, 2, 3, 4]
    assert ordinal.probabilities(encoded, counts).tolist() == torch.eye(4).tolist()


def test_decoding_stops_at_the_first_output_that_fails():
    more = torch.tensor([[0.4, 0.9, 0.9], [0.9, 0.2, 0.9], [0.6, 0.4, 0.1]])
    assert ordinal.decode(more, range(1, 5)).tolist() == [1, 2, 3]


def test_a_batch_of_one_segment_can_be_learned_from():
    segments = Segments().train()
    segments(torch.arange(200.0).view(1, 1, 200)).sum().backward()
    assert segments.convolutions.embedding.weight.grad.any()
    segments(torch.arange(400.0).view(1, 2, 200))
    assert segments.centring.num_batches_tracked == 1


def test_augmentation_keeps_segments_whole_and_writers_apart():
    def stitched(number):
        writers = [f"{number}a", f"{number}b"]
        paragraphs = [(author, f"{writers[author]} {index}") for index, author in enumerate([0, 0, 1, 0])]
        return Stitched("corpus", "en", paragraphs, [], [[Text(writer, "", "", "en", [])] for writer in writers])

    made = documents.shuffled([stitched(number) for number in range(4)], Random(0))
    for document in (next(made) for _ in range(50)):
        pairs = {(author, paragraph.split()[0]) for author, paragraph in document.paragraphs}
        assert document.authors == len(pairs) == len({writer for _, writer in pairs}) == 2
        order = "".join(paragraph[-1] for _, paragraph in document.paragraphs)
        assert order.count("0") == order.count("01")
