//! Lining up tab-separated text in columns.

/// Rows as `kubectl get` lays them out.
pub fn table(rows: &[Vec<String>]) -> String {
    align(&rows.iter().map(|row| row.join("\t") + "\n").collect::<String>(), 6, 3)
}

/// Pads each cell that ends in a tab. A column runs through consecutive lines that have such a cell, and is as wide
/// as its widest cell plus `padding`, and at least `min_width`.
pub fn align(text: &str, min_width: usize, padding: usize) -> String {
    let lines: Vec<Vec<&str>> = text.split('\n').map(|line| line.split('\t').collect()).collect();
    let mut widths: Vec<Vec<usize>> = Vec::with_capacity(lines.len());
    // Downwards, each cell learns the widest so far in its column; upwards, the widest of all.
    for cells in &lines {
        let above = |column: usize| widths.last().and_then(|above| above.get(column)).copied().unwrap_or(min_width);
        let padded = cells.iter().take(cells.len() - 1).map(|cell| cell.chars().count() + padding);
        widths.push(padded.enumerate().map(|(column, width)| width.max(above(column))).collect());
    }
    let mut below: &[usize] = &[];
    for line in widths.iter_mut().rev() {
        line.iter_mut().zip(below).for_each(|(width, below)| *width = *below);
        below = line;
    }
    let mut out = String::with_capacity(text.len() * 2);
    for (cells, widths) in lines.iter().zip(&widths) {
        for (column, cell) in cells.iter().enumerate() {
            out.push_str(cell);
            let spaces = widths.get(column).map_or(0, |width| width.saturating_sub(cell.chars().count()));
            out.extend(std::iter::repeat_n(' ', spaces));
        }
        out.push('\n');
    }
    out.pop();
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_without_the_cell_ends_the_column() {
        assert_eq!(align("a\tb\nlong\té\tc\nplain\nx\ty\n", 0, 2), "a     b\nlong  é  c\nplain\nx  y\n");
    }
}
