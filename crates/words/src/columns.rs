//! Tables in plain text.

/// Lines up columns. `alignment` has a `<` or `>` for each.
pub fn columns(alignment: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.chars().count()).max();
    let layout: Vec<_> = alignment.chars().enumerate().map(|(at, side)| (side, widest(at).unwrap_or(0))).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&layout).map(|(cell, &(side, width))| match side {
            '<' => format!("{cell:<width$}  "),
            _ => format!("{cell:>width$}  "),
        });
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// A row of [`columns`], from anything that can be displayed.
#[macro_export]
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
