//! The network's inputs for one run. Training reads the same values through `manyhands-lab features`.

use super::grams::{Grams, Kind, is_kind};
use super::passages::{self, Passage};
use super::tally::{Counter, Tally};
use super::{Vocabulary, contrast};

pub const PASSAGE_FACTS: usize = 12;
const LAYOUT_FACTS: usize = 8;
pub const PAIR_FACTS: usize = LAYOUT_FACTS + contrast::GROUPS.len();

/// A longer unit is read by every second or third sentence, which bounds the cost of a run.
const MOST_WORDS_READ: usize = 1500;
/// A gram in more units than this is too common to count as shared; `contrast` weighs those.
const WIDEST_SPREAD: usize = 12;

/// A passage of the document, or of a known writer's sample.
#[derive(Clone)]
pub struct Unit<'a> {
    pub grams: &'a Grams<'a>,
    pub passage: Passage,
    /// Samples come after the document's own units.
    pub known_writer: Option<usize>,
}

impl<'a> Unit<'a> {
    pub fn own(grams: &'a Grams<'a>, passages: &[Passage]) -> impl Iterator<Item = Self> {
        passages.iter().map(move |passage| Self { grams, passage: passage.clone(), known_writer: None })
    }
}

/// The units of each known writer's sample.
pub fn sample_units<'a>(samples: &'a [Grams<'a>]) -> impl Iterator<Item = Unit<'a>> {
    const UNIT_WORDS: usize = 600;
    // About as many as training gives; many more would outweigh the document.
    const MOST_UNITS: usize = 16;
    samples.iter().enumerate().flat_map(|(writer, grams)| {
        let sentences = &grams.document.sentences;
        let whole = Passage::of(sentences, 0..sentences.len());
        let count = whole.words.div_ceil(UNIT_WORDS).min((MOST_UNITS / samples.len()).clamp(1, 4));
        let parts = passages::equal_parts(sentences, &whole, count);
        parts.into_iter().map(move |passage| Unit { grams, passage, known_writer: Some(writer) })
    })
}

pub struct Inputs {
    pub units: usize,
    /// `[units, PASSAGE_FACTS]`
    pub passage_facts: Vec<f32>,
    /// `[PAIR_FACTS, units, units]`
    pub pair_facts: Vec<f32>,
    tally: Tally,
    words: Vec<f32>,
}

impl Inputs {
    pub fn new(units: &[Unit], vocabulary: &Vocabulary) -> Self {
        let mut counter =
            Counter::new(vocabulary, units.iter().map(|unit| unit.passage.words.min(MOST_WORDS_READ)).sum());
        let own_units = units.iter().filter(|unit| unit.known_writer.is_none()).count();
        let mut passage_facts = Vec::with_capacity(units.len() * PASSAGE_FACTS);
        let mut words_read = Vec::with_capacity(units.len());
        for (index, Unit { grams, passage, known_writer }) in units.iter().enumerate() {
            let sentences = &grams.document.sentences[passage.sentences.clone()];
            let [mut words, mut squares, mut letters, mut count, mut paragraphs] = [0.0_f32; 5];
            for sentence in sentences.iter().step_by(passage.words.div_ceil(MOST_WORDS_READ).max(1)) {
                grams.of_sentence(sentence, |gram| counter.add(index as u32, gram, 1.0));
                words += sentence.words as f32;
                squares += (sentence.words as f32).powi(2);
                letters += grams.letters(sentence) as f32;
                count += 1.0;
                paragraphs += f32::from(sentence.opens_paragraph);
            }
            let words = words.max(1.0);
            // Edges keep the same weight however long the unit is.
            grams.of_edges(sentences).for_each(|gram| counter.add(index as u32, gram, words / 20.0));
            let mean_sentence = words / count;
            passage_facts.extend::<[f32; PASSAGE_FACTS]>([
                f32::from(known_writer.is_some()),
                (words / 80.0).ln(),
                (mean_sentence / 20.0).ln() * 2.0,
                (squares / count - mean_sentence.powi(2)).max(0.0).sqrt() / mean_sentence * 2.0,
                (letters / words).min(9.0) - 4.5,
                ((words / (paragraphs + 0.5)).min(400.0) / 60.0).ln(),
                f32::from(sentences[0].opens_paragraph),
                f32::from(grams.document.sentences.get(passage.sentences.end).is_none_or(|next| next.opens_paragraph)),
                f32::from(index == 0),
                f32::from(index + 1 == own_units),
                (own_units as f32 / 16.0).ln(),
                1.0 / count,
            ]);
            words_read.push(words);
        }
        let tally = counter.finish();
        let pair_facts = pair_facts(units, &tally, &words_read);
        Self { units: units.len(), passage_facts, pair_facts, tally, words: words_read }
    }

    /// Visits `(row, unit, rate)` for each gram in each unit.
    pub fn each_use(&self, mut visit: impl FnMut(usize, usize, f32)) {
        let per_word: Vec<f32> = self.words.iter().map(|words| 1.0 / words).collect();
        for gram in self.tally.grams() {
            for posting in gram.postings {
                visit(gram.row as usize, posting.unit as usize, posting.count * per_word[posting.unit as usize]);
            }
        }
    }

    /// Visits `(row, pair, exclusiveness)` for each gram that two units share. `pair` indexes the lower triangle of a
    /// square matrix, and `exclusiveness` is 1 when no third unit has the gram.
    pub fn each_overlap(&self, mut visit: impl FnMut(usize, usize, f32)) {
        let shared = self.tally.grams().filter(|gram| (2..=WIDEST_SPREAD).contains(&gram.postings.len()));
        for gram in shared.filter(|gram| !is_kind(gram.key, Kind::Edge)) {
            let exclusiveness = 1.0 / (gram.postings.len() - 1) as f32;
            for (index, later) in gram.postings.iter().enumerate() {
                for earlier in &gram.postings[..index] {
                    visit(gram.row as usize, later.unit as usize * self.units + earlier.unit as usize, exclusiveness);
                }
            }
        }
    }
}

fn pair_facts(units: &[Unit], tally: &Tally, words: &[f32]) -> Vec<f32> {
    let pairs = units.len() * units.len();
    let mut facts = vec![0.0; PAIR_FACTS * pairs];
    for (i, row) in units.iter().enumerate() {
        for (j, column) in units.iter().enumerate() {
            let in_document = row.known_writer.is_none() && column.known_writer.is_none();
            let closeness = if in_document && i != j { 1.0 / i.abs_diff(j) as f32 } else { 0.0 };
            let layout: [f32; LAYOUT_FACTS] = [
                f32::from(i == j),
                f32::from(in_document && j + 1 == i),
                f32::from(in_document && i + 1 == j),
                f32::from(in_document && j <= i),
                (60.0 / (words[i] * words[j]).sqrt()).min(6.0),
                closeness.sqrt(),
                f32::from(in_document),
                f32::from(row.known_writer.is_some() && row.known_writer == column.known_writer),
            ];
            for (fact, value) in layout.into_iter().enumerate() {
                facts[fact * pairs + i * units.len() + j] = value;
            }
        }
    }
    for (out, common) in facts[LAYOUT_FACTS * pairs..].chunks_exact_mut(pairs.max(1)).zip(contrast::commonest(tally)) {
        contrast::fill(out, &common, words);
    }
    facts
}
