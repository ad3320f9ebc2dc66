//! Draws boards as text. Each kind of square has a sign of its own, as well as a colour.

use anstyle::{AnsiColor, Style};
use battleships::{Cell, Ship, Shot, Size, View, Waters};
use common::console::{BAD, BOLD, GOOD, QUIET, paint, printable};

const WATER: (Style, char) = (QUIET, '~');
const SHIP: (Style, char) = (GOOD, '#');
const HIT: (Style, char) = (BAD, 'X');
const MISS: (Style, char) = (AnsiColor::Blue.on_default().bold(), 'o');
/// Of a board and the gap after it. Two fit in 80 columns.
const WIDTH: usize = 38;

pub fn dock(size: Size, ships: &[Ship]) -> String {
    grid(size, ships, &[]).join("\n")
}

pub fn both(view: &View) -> String {
    let theirs = format!("{}'s fleet", view.side.other().name());
    let [left, right] = [("Your fleet", &view.yours), (&theirs, &view.theirs)].map(|(title, waters)| {
        let ships: Vec<Ship> = waters.ships.iter().filter_map(|ship| ship.place).collect();
        let title = paint(BOLD, format!("{:WIDTH$}", format!("   {title}")));
        [vec![title], grid(view.rules.size, &ships, &waters.shots), roll_call(waters, &view.rules.ships)]
            .concat()
    });
    let rows = left.iter().zip(right).map(|(left, right)| format!("{left}{right}").trim_end().to_owned());
    let key = [(WATER, "water"), (SHIP, "ship"), (HIT, "hit"), (MISS, "miss")];
    let key = key.map(|((style, sign), meaning)| format!("   {} {meaning}", paint(style, sign)));
    rows.chain([key.concat()]).collect::<Vec<_>>().join("\n")
}

fn grid(size: Size, ships: &[Ship], shots: &[Shot]) -> Vec<String> {
    let square = |cell: Cell| {
        let (style, sign) = match shots.iter().find(|shot| shot.at == cell) {
            Some(Shot { hit: true, .. }) => HIT,
            Some(_) => MISS,
            None if ships.iter().any(|ship| ship.cells().has(cell)) => SHIP,
            None => WATER,
        };
        format!("  {}", paint(style, sign))
    };
    let cells: Vec<Cell> = size.cells().iter().collect();
    let gap = " ".repeat(WIDTH - 1 - 3 * usize::from(size.get()));
    let numbers: String = (1..=size.get()).map(|column| format!("{column:3}")).collect();
    let rows = cells.chunks(size.get().into()).map(|row| {
        format!("{}{}{gap}", row[0].row_letter(), row.iter().copied().map(square).collect::<String>())
    });
    [format!(" {numbers}{gap}")].into_iter().chain(rows).collect()
}

fn roll_call(waters: &Waters, lengths: &[u8]) -> Vec<String> {
    let lines = waters.ships.iter().zip(lengths).map(|(ship, length)| {
        let (style, state) = if ship.sunk { (BAD, ", sunk") } else { (Style::new(), "") };
        paint(style, format!("{:WIDTH$}", format!("   {} ({length}){state}", printable(&ship.name))))
    });
    lines.collect()
}
