//! Lays the larger pile out in groups the size of the smaller, with the stones as large as will fit.

use crate::app::base::prelude::*;

/// Where the stones go, in canvas coordinates. This component is on the scene's `table` node.
#[derive(Component, Default)]
pub(super) struct Layout {
    /// The larger pile, then the smaller.
    pub(super) piles: [u16; 2],
    /// The width and height of the square that one stone occupies.
    pub(super) cell: f32,
    /// The number of stones in a group. `columns` is the number in each row of a group.
    group: usize,
    columns: usize,
    groups_across: usize,
    gap: f32,
    larger_corner: Pos2,
    smaller_corner: Pos2,
}

impl Layout {
    /// `rooms` holds the area for the larger pile, then the area for the smaller.
    pub(super) fn new(piles: [u16; 2], rooms: [Rect; 2], largest_cell: f32) -> Self {
        let larger = usize::from(piles[0].max(1));
        let group = if piles[1] == 0 { larger } else { usize::from(piles[1]) };
        let groups = larger.div_ceil(group);
        let gap = if group == 1 {
            0.3
        } else if groups > 60 {
            0.45
        } else {
            0.7
        };
        let block = |columns: usize| vec2(columns as f32, group.div_ceil(columns) as f32);
        let grid = |columns, across: usize| {
            (block(columns) + Vec2::splat(gap)) * vec2(across as f32, groups.div_ceil(across) as f32) - Vec2::splat(gap)
        };
        let cell = |(columns, across)| {
            (rooms[0].size() / grid(columns, across)).min(rooms[1].size() / block(columns)).min_elem().min(largest_cell)
        };
        // Among layouts whose stones are about equally large, prefer square groups in one row: they are easiest to
        // count.
        let merit = |&(columns, across): &(usize, usize)| {
            let (shape, rows) = (block(columns), groups.div_ceil(across));
            let shape_penalty = (shape.x - shape.y + 0.1).abs() / shape.max_elem() + 0.2 * rows as f32 / groups as f32;
            cell((columns, across)) * (1.0 - 0.12 * shape_penalty) - 0.001 * across as f32
        };
        let options = (1..=group).flat_map(|columns| (1..=groups).map(move |across| (columns, across)));
        let best = options.map(|option| (merit(&option), option)).max_by(|a, b| a.0.total_cmp(&b.0));
        let (columns, across) = best.map_or((1, 1), |(_, option)| option);
        let cell = cell((columns, across));
        Self {
            piles,
            cell,
            group,
            columns,
            groups_across: across,
            gap,
            larger_corner: rooms[0].center() - grid(columns, across) * cell / 2.0,
            smaller_corner: rooms[1].center() - block(columns) * cell / 2.0,
        }
    }

    /// The larger pile's group with this index.
    pub(super) fn group(&self, index: usize) -> Rect {
        let block = vec2(self.columns as f32, self.group.div_ceil(self.columns) as f32);
        let at = vec2((index % self.groups_across) as f32, (index / self.groups_across) as f32);
        Rect::from_min_size(self.larger_corner + at * (block + Vec2::splat(self.gap)) * self.cell, block * self.cell)
    }

    pub(super) fn stone(&self, in_larger: bool, index: usize) -> Rect {
        let corner = if in_larger { self.group(index / self.group).min } else { self.smaller_corner };
        let within = index % self.group;
        let at = vec2((within % self.columns) as f32, (within / self.columns) as f32);
        Rect::from_min_size(corner + at * self.cell, Vec2::splat(self.cell))
    }

    /// The space between a group's stones and its outline.
    pub(super) fn margin(&self) -> f32 {
        self.gap * self.cell * 0.32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stone_has_a_cell_of_its_own_inside_its_room() {
        let rooms = [
            Rect::from_min_size(pos2(0.0, 0.0), vec2(600.0, 330.0)),
            Rect::from_min_size(pos2(650.0, 0.0), vec2(200.0, 330.0)),
        ];
        for piles in [[999, 2], [99, 1], [999, 998], [34, 21], [1, 1], [7, 0]] {
            let layout = Layout::new(piles, rooms, 60.0);
            assert!(layout.cell > 7.0, "{piles:?}: {}", layout.cell);
            let mut taken = std::collections::HashSet::new();
            for (side, room) in rooms.into_iter().enumerate() {
                for stone in (0..usize::from(piles[side])).map(|index| layout.stone(side == 0, index)) {
                    assert!(room.expand(0.1).contains_rect(stone), "{piles:?}");
                    assert!(taken.insert((stone.left() as i32, stone.top() as i32)), "{piles:?}");
                }
            }
        }
    }
}
