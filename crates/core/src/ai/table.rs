//! A grid of winning chances, and the compact form in which it is embedded.
//!
//! A file is [`HEADER`], the width, then one number for each cell, row by row. Numbers are zigzag varints. A chance is
//! stored as rounded log-odds, which keeps very small chances distinct. Only its difference from a prediction made from
//! three earlier neighbours is written, which leaves about three bits a cell after compression.

/// The last byte is the format's version.
const HEADER: &[u8] = b"PPchances\x01";
/// Log-odds are rounded to this many steps per unit, which changes a chance by 0.000002 at most.
const STEPS: f64 = 65_536.0;
/// These log-odds, and their negative, stand for certainty.
const CERTAIN: i64 = 40 * STEPS as i64;

#[derive(Debug, PartialEq)]
pub(super) struct ChanceTable {
    width: usize,
    chances: Vec<f64>,
}

impl ChanceTable {
    pub(super) fn of_even_chances(rows: usize, width: usize) -> Self {
        Self { width, chances: vec![0.5; rows * width] }
    }

    #[inline]
    pub(super) fn get(&self, row: usize, column: usize) -> f64 {
        self.chances[row * self.width + column]
    }

    pub(super) fn set(&mut self, row: usize, column: usize, chance: f64) {
        self.chances[row * self.width + column] = chance;
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let cells: Vec<i64> = self.chances.iter().map(|&chance| to_steps(chance)).collect();
        let mut bytes = HEADER.to_vec();
        write_number(&mut bytes, self.width as i64);
        for (index, cell) in cells.iter().enumerate() {
            write_number(&mut bytes, cell - predict_next(&cells[..index], self.width));
        }
        bytes
    }

    /// Decodes a table that is embedded in the program. It panics on a bad file, which the tests rule out.
    pub(super) fn embedded(bytes: &[u8]) -> Self {
        Self::decode(bytes).expect("an embedded table is out of date: regenerate it with the `tables` command")
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let mut bytes = bytes.strip_prefix(HEADER)?;
        let width = usize::try_from(read_number(&mut bytes)?).ok().filter(|&width| width > 0)?;
        let mut cells = Vec::with_capacity(bytes.len());
        while !bytes.is_empty() {
            cells.push(read_number(&mut bytes)? + predict_next(&cells, width));
        }
        cells.len().is_multiple_of(width).then(|| Self { width, chances: cells.into_iter().map(to_chance).collect() })
    }
}

fn to_steps(chance: f64) -> i64 {
    (((chance / (1.0 - chance)).ln() * STEPS).round() as i64).clamp(-CERTAIN, CERTAIN)
}

fn to_chance(steps: i64) -> f64 {
    if steps == -CERTAIN { 0.0 } else { 1.0 / (1.0 + (-steps as f64 / STEPS).exp()) }
}

fn predict_next(earlier: &[i64], width: usize) -> i64 {
    let back = |cells: usize| earlier.len().checked_sub(cells).map_or(0, |index| earlier[index]);
    back(1) + back(width) - back(width + 1)
}

fn write_number(bytes: &mut Vec<u8>, number: i64) {
    let mut rest = ((number << 1) ^ (number >> 63)) as u64;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<i64> {
    let length = bytes.iter().position(|&byte| byte < 0x80)? + 1;
    let zigzag = bytes.split_off(..length)?.iter().rfold(0, |high, &byte| high << 7 | u64::from(byte & 0x7f));
    Some((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> ChanceTable {
        ChanceTable { width: 3, chances: vec![0.0, 1.0, 0.5, 1e-9, 0.486_123, 0.999] }
    }

    #[test]
    fn a_table_keeps_certainties_and_long_shots() {
        let read = ChanceTable::decode(&sample().encode()).unwrap();
        assert_eq!(read.chances[..3], [0.0, 1.0, 0.5]);
        for (read, written) in read.chances.iter().zip(sample().chances) {
            assert!((read - written).abs() <= written * 1e-5, "{read} for {written}");
        }
    }

    #[test]
    fn another_version_or_a_cut_file_is_refused() {
        let mut bytes = sample().encode();
        assert_eq!(ChanceTable::decode(&bytes[..bytes.len() - 1]), None);
        bytes[HEADER.len() - 1] += 1;
        assert_eq!(ChanceTable::decode(&bytes), None);
    }
}
