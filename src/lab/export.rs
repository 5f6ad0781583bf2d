use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use manyhands::features::grams::Grams;
use manyhands::features::passages::{self, Passage};
use manyhands::features::{Inputs, Unit, Vocabulary, sample_units};
use manyhands::text::Document;
use manyhands::{Boundaries, Options};
use serde::Deserialize;

use crate::{json_lines, pan};

/// Exports the network's inputs for training.
///
/// Reads one JSON document a line, and writes its arrays, each as a 32-bit length and then 32-bit values, all
/// little-endian. train/trainer/examples.py names the arrays.
#[derive(clap::Args)]
pub struct Arguments {
    /// The output of `manyhands-lab vocabulary`.
    #[arg(long)]
    vocabulary: PathBuf,
}

#[derive(Deserialize)]
struct Request {
    text: String,
    language: String,
    /// One text for each known writer.
    samples: Vec<String>,
    /// Passages are pooled into this many units at most. 0 says that each line is one of PAN's units, and reads the
    /// text as `pan` does.
    units: usize,
    /// UTF-16 offsets. Pooling tends to keep a cut at each, as it does at a change that the first pass has found.
    seams: Vec<usize>,
    /// UTF-16 offsets. A passage that holds one is cut into its sentences, as when a change is placed exactly.
    zoom: Vec<usize>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let vocabulary = crate::fit::read_json(&arguments.vocabulary)?;
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    for request in json_lines::read(std::io::stdin().lock()) {
        export(&request?, &vocabulary, &mut out)?;
    }
    Ok(out.flush()?)
}

fn passages(request: &Request, document: &Document) -> Vec<Passage> {
    const SEAM_LOG_ODDS: f32 = 5.0;
    let sentences = &document.sentences;
    let at = |offsets: &[usize]| -> Vec<usize> {
        offsets.iter().map(|&offset| sentences.partition_point(|sentence| sentence.start < offset)).collect()
    };
    let (seams, zoom) = (at(&request.seams), at(&request.zoom));
    let fine = passages::cut(sentences, &[]);
    let change: Vec<f32> = fine.iter().map(|p| SEAM_LOG_ODDS * f32::from(seams.contains(&p.sentences.start))).collect();
    let mut units = Vec::new();
    for passage in passages::pool(&fine, &change, request.units) {
        if zoom.iter().any(|sentence| passage.sentences.contains(sentence)) && passage.sentences.len() < 12 {
            units.extend(passage.each_sentence(sentences));
        } else {
            units.push(passage);
        }
    }
    units
}

fn export(request: &Request, vocabulary: &Vocabulary, out: &mut impl Write) -> Result<()> {
    let (text, options) = match request.units {
        0 => pan::units::prepare(&request.text, "\n"),
        _ => (request.text.clone(), Options { language: Some(request.language.clone()), ..Options::default() }),
    };
    let document = Document::read(&text, &options)?;
    let passages = match &options.boundaries {
        Some(offsets) => passages::cut(&document.sentences, &Boundaries::new(&document, offsets).sentences()),
        None => passages(request, &document),
    };
    let samples: Vec<_> =
        request.samples.iter().map(|text| Document::read(text, &options)).collect::<Result<_, _>>()?;
    let grams = Grams::new(&document, vocabulary);
    let sample_grams: Vec<_> = samples.iter().map(|sample| Grams::new(sample, vocabulary)).collect();
    let units: Vec<_> = Unit::own(&grams, &passages).chain(sample_units(&sample_grams)).collect();

    let own_units = units.iter().enumerate().filter(|(_, unit)| unit.known_writer.is_none());
    let sentence_units: Vec<_> =
        own_units.flat_map(|(index, unit)| unit.passage.sentences.clone().map(move |_| index as u32)).collect();
    write_array(out, units.iter().map(|unit| unit.known_writer.map_or(u32::MAX, |writer| writer as u32)))?;
    write_array(out, sentence_units)?;
    write_array(out, document.sentences.iter().map(|sentence| document.tokens[sentence.tokens.start].start))?;
    write_array(out, document.sentences.iter().map(|sentence| sentence.words as u32))?;

    let inputs = Inputs::new(&units, vocabulary);
    let (mut uses, mut overlaps) = (Vec::new(), Vec::new());
    inputs.each_use(|row, unit, rate| uses.extend([row as u32, unit as u32, rate.to_bits()]));
    inputs.each_overlap(|row, pair, weight| overlaps.extend([row as u32, pair as u32, weight.to_bits()]));
    write_array(out, inputs.passage_facts.iter().map(|fact| fact.to_bits()))?;
    write_array(out, inputs.pair_facts.iter().map(|fact| fact.to_bits()))?;
    write_array(out, uses)?;
    write_array(out, overlaps)
}

pub fn write_array(out: &mut impl Write, values: impl IntoIterator<Item = u32>) -> Result<()> {
    let values: Vec<_> = values.into_iter().map(u32::to_le_bytes).collect();
    out.write_all(&(values.len() as u32).to_le_bytes())?;
    Ok(out.write_all(values.as_flattened())?)
}
