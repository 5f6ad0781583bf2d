//! Model files, and their networks run by tract.

mod calibration;
mod comparer;
mod counter;
mod elementwise;
mod file;
mod table;

pub use calibration::{Band, Calibration};
pub use comparer::{Comparer, Scores};
pub use counter::{Count, Counter};
use tract_onnx::prelude::*;
use tract_onnx::tract_core::internal::{bail, ensure};

use crate::{Error, Result};

pub enum Model {
    Comparer(Box<Comparer>),
    Counter(Counter),
}

impl Model {
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let read = |proto| match file::metadata::<u32>(&proto, "manyhands.format")? {
            1 => Ok(Self::Comparer(Box::new(Comparer::read(proto)?))),
            2 => Ok(Self::Counter(Counter::read(proto)?)),
            format => bail!("it has format {format}, and this version reads formats 1 and 2"),
        };
        file::open(bytes).and_then(read).map_err(invalid)
    }

    /// For what a count alone cannot do.
    pub fn comparer(&self, needed_by: &str) -> Result<&Comparer> {
        match self {
            Self::Comparer(comparer) => Ok(comparer),
            Self::Counter(_) => Err(Error::InvalidOption(format!("{needed_by} cannot use a model that only counts"))),
        }
    }
}

fn invalid(error: TractError) -> Error {
    Error::InvalidModel(format!("{error:#}"))
}

fn floats<const OUTPUTS: usize>(outputs: TVec<TValue>) -> TractResult<[Vec<f32>; OUTPUTS]> {
    let mut floats = [const { Vec::<f32>::new() }; OUTPUTS];
    for (values, output) in floats.iter_mut().zip(outputs) {
        values.extend(output.try_as_plain_ram()?.as_slice::<f32>()?);
        ensure!(values.iter().all(|value| value.is_finite()), "its network gives values that are not finite");
    }
    Ok(floats)
}
