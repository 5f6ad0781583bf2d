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
    /// Each holds a key and one more than its entry's index, or 0. Keys are hashes already, and in wasm probing for them
    /// one by one is much faster than a `HashMap`.
    slots: Vec<(u32, u32)>,
    entries: Vec<Entry>,
    postings: Vec<(u32, Posting)>,
}

impl<'a> Counter<'a> {
    pub fn new(vocabulary: &'a Vocabulary, words: usize) -> Self {
        Self {
            vocabulary,
            slots: vec![(0, 0); (words * 10).next_power_of_two().max(64)],
            entries: Vec::with_capacity(words * 6),
            postings: Vec::with_capacity(words * 10),
        }
    }

    #[inline]
    pub fn add(&mut self, unit: u32, gram: Gram, count: f32) {
        let slot = slot_of(&mut self.slots, gram.key);
        let Some(id) = slot.1.checked_sub(1) else {
            let (id, latest_posting) = (self.entries.len() as u32, self.postings.len() as u32);
            *slot = (gram.key, id + 1);
            self.entries.push(Entry { key: gram.key, row: self.vocabulary.row(gram), spread: 1, latest_posting });
            self.postings.push((id, Posting { unit, count }));
            if self.entries.len() * 4 > self.slots.len() * 3 {
                self.grow();
            }
            return;
        };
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

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![(0, 0); 2 * self.slots.len()];
        self.entries.iter().zip(1..).for_each(|(entry, id)| *slot_of(&mut self.slots, entry.key) = (entry.key, id));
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

/// The slot that holds the key, or the empty one where it belongs.
fn slot_of(slots: &mut [(u32, u32)], key: u32) -> &mut (u32, u32) {
    let mask = slots.len() - 1;
    // The low bits are the kind.
    let mut at = (key >> 4) as usize & mask;
    while slots[at].1 != 0 && slots[at].0 != key {
        at = (at + 1) & mask;
    }
    &mut slots[at]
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
