use std::ops::Index;

/// A square matrix, indexed as `matrix[row][column]`.
#[derive(Debug, Clone, Default)]
pub struct Square {
    size: usize,
    values: Vec<f32>,
}

impl Square {
    pub fn from_fn(size: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(size * size);
        for row in 0..size {
            values.extend((0..size).map(|column| value(row, column)));
        }
        Self { size, values }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        (0..self.size).map(|row| &self[row])
    }
}

impl Index<usize> for Square {
    type Output = [f32];

    fn index(&self, row: usize) -> &[f32] {
        &self.values[row * self.size..][..self.size]
    }
}
