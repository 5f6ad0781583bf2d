/// Weights for each row of the vocabulary. Summing the few rows that a passage uses is far cheaper here than in a graph.
pub struct Table<const WIDTH: usize>(Vec<[f32; WIDTH]>);

impl<const WIDTH: usize> Table<WIDTH> {
    /// `None` unless `values` fills exactly that many rows.
    pub fn new(values: &[f32], rows: usize) -> Option<Self> {
        (values.len() == rows * WIDTH).then(|| Self(values.as_chunks().0.to_vec()))
    }

    #[inline]
    pub fn add_row(&self, sum: &mut [f32; WIDTH], row: usize, weight: f32) {
        let row = self.0[row];
        *sum = std::array::from_fn(|index| sum[index] + weight * row[index]);
    }
}
