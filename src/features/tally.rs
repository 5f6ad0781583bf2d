use rustc_hash::FxHashMap;

use super::Vocabulary;
use super::grams::Gram;

/// How often one gram occurs in one unit.
#[derive(Debug, Clone, Copy, Default)]
pub struct Posting {
    pub unit: u32,
    pub count: f32,
}

#[derive(Debug)]
struct Entry {
    key: u32,
    row: u32,
    /// The number of units that hold the gram.
    spread: u32,
    latest_posting: u32,
}

/// Counts grams, one unit after another.
pub struct Counter<'a> {
    vocabulary: &'a Vocabulary,
    index: FxHashMap<u32, u32>,
    entries: Vec<Entry>,
    postings: Vec<(u32, Posting)>,
}

impl<'a> Counter<'a> {
    pub fn new(vocabulary: &'a Vocabulary, words: usize) -> Self {
        Self {
            vocabulary,
            index: FxHashMap::with_capacity_and_hasher(words * 6, Default::default()),
            entries: Vec::with_capacity(words * 6),
            postings: Vec::with_capacity(words * 10),
        }
    }

    #[inline]
    pub fn add(&mut self, unit: u32, gram: Gram, count: f32) {
        let id = *self.index.entry(gram.key).or_insert_with(|| {
            self.entries.push(Entry {
                key: gram.key,
                row: self.vocabulary.row(gram),
                spread: 0,
                latest_posting: u32::MAX,
            });
            self.entries.len() as u32 - 1
        });
        let entry = &mut self.entries[id as usize];
        match self.postings.get_mut(entry.latest_posting as usize) {
            Some((_, posting)) if posting.unit == unit => posting.count += count,
            _ => {
                entry.spread += 1;
                entry.latest_posting = self.postings.len() as u32;
                self.postings.push((id, Posting { unit, count }));
            }
        }
    }

    pub fn finish(self) -> Tally {
        let mut ends: Vec<u32> =
            self.entries.iter().scan(0, |start, entry| Some(std::mem::replace(start, *start + entry.spread))).collect();
        let mut postings = vec![Posting::default(); self.postings.len()];
        for (id, posting) in self.postings {
            postings[ends[id as usize] as usize] = posting;
            ends[id as usize] += 1;
        }
        Tally { entries: self.entries, ends, postings }
    }
}

/// For each distinct gram, the units that hold it.
pub struct Tally {
    entries: Vec<Entry>,
    ends: Vec<u32>,
    postings: Vec<Posting>,
}

#[derive(Clone, Copy)]
pub struct Counted<'a> {
    pub key: u32,
    pub row: u32,
    /// In the order of the units.
    pub postings: &'a [Posting],
}

impl Tally {
    pub fn grams(&self) -> impl Iterator<Item = Counted<'_>> {
        self.entries.iter().zip(&self.ends).map(|(entry, &end)| Counted {
            key: entry.key,
            row: entry.row,
            postings: &self.postings[(end - entry.spread) as usize..end as usize],
        })
    }
}
