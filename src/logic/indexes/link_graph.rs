//! A grid's strong and weak links, as a graph that chains can be searched in.
//!
//! A node says that a digit is in a cell, or in one of a group of cells. A strong link joins two nodes that between
//! them are all of a premise's possibilities, so at least one is true. A weak link joins two whose candidates all
//! clash, so at most one is true. A chain takes them by turns, and only an *end* of a strong link can be in one. Its
//! row of weak links names every node all the same, to show what the end would remove.
//!
//! Candidates are numbered before groups, so what two ends both remove is the start of the intersection of their rows.

use smallvec::smallvec;

use super::bit_rows::{BitRows, has, insert, members};
use super::strong_links::{LinkKinds, Split, all_splits, pair_splits};
use super::weak_links::{Group, weak_links};
use crate::grid::{Candidate, Digits, Grid, Kind, Places};
use crate::logic::deduction::{End, Link};
use crate::logic::premise::Premise;

/// The other end of a strong link, and the link's number.
#[derive(Clone, Copy, Default)]
pub(in crate::logic) struct Partner {
    pub(in crate::logic) node: u32,
    pub(in crate::logic) link: u32,
}

/// Nodes are numbered: first every candidate, then every group. Sets of them are rows of bits.
pub(in crate::logic) struct LinkGraph<'a> {
    grid: &'a Grid,
    links: LinkKinds,
    candidates: Vec<Candidate>,
    /// This has each candidate's node, by cell and digit.
    nodes: Vec<u16>,
    groups: Vec<Group>,
    /// This has each strong link's premise, and its two nodes.
    premises: Vec<(Premise, [usize; 2])>,
    /// This has each node's partners in their order, node after node.
    strong: Vec<Partner>,
    /// This says where each node's partners begin.
    strong_from: Vec<u32>,
    ends: Vec<u64>,
    /// For each node, this has those that cannot be true with it.
    weak: BitRows,
}

impl<'a> LinkGraph<'a> {
    /// Builds the graph, in which only `digits` get links in houses.
    pub(in crate::logic) fn new(grid: &'a Grid, links: LinkKinds, digits: Digits) -> Self {
        let size = grid.shape.size;
        let mut candidates = Vec::with_capacity(grid.candidate_count());
        let mut nodes = vec![0; grid.shape.cell_count() * size];
        grid.candidates().for_each(|candidate| {
            nodes[candidate.cell.index() * size + candidate.digit.index()] = candidates.len() as u16;
            candidates.push(candidate);
        });
        let mut graph = Self {
            grid,
            links,
            groups: Vec::with_capacity(candidates.len()),
            premises: Vec::with_capacity(candidates.len()),
            candidates,
            nodes,
            strong: Vec::new(),
            strong_from: Vec::new(),
            ends: Vec::new(),
            weak: BitRows::default(),
        };
        graph.find_strong_links(digits);
        graph.list_partners();
        if !graph.premises.is_empty() {
            graph.weak = weak_links(grid, &graph.groups, links);
        }
        graph
    }

    fn node(&self, candidate: Candidate) -> usize {
        usize::from(self.nodes[candidate.cell.index() * self.grid.shape.size + candidate.digit.index()])
    }

    /// Returns the node for one end of a split. The groups of its digit start at `first_group`.
    fn node_of_end(&mut self, Split { house, digit, .. }: Split, places: Places, first_group: usize) -> usize {
        let shape = self.grid.shape;
        if let Some(place) = places.only() {
            return self.node(shape.members(house)[place].with(digit));
        }
        let mut group = Group { line: house, places, digit };
        if house.kind == Kind::Box
            && let Some(line) = shape.segment_with(house, places)
        {
            let places = shape.cells_at(house, places).map(|cell| shape.place(cell, line)).collect();
            group = Group { line, places, digit };
        }
        let known = &self.groups[first_group..];
        let at = known
            .iter()
            .position(|known| known.line == group.line && known.places == group.places)
            .unwrap_or(known.len());
        if at == known.len() {
            self.groups.push(group);
        }
        self.candidates.len() + first_group + at
    }

    fn find_strong_links(&mut self, digits: Digits) {
        let grid = self.grid;
        if self.links != LinkKinds::InHouses {
            for cell in grid.open_cells() {
                if let Some(digits) = grid.marks(cell).pair() {
                    self.premises.push((Premise::Cell(cell), digits.map(|digit| self.node(cell.with(digit)))));
                }
            }
        }
        if self.links != LinkKinds::InCells {
            let splits = if self.links == LinkKinds::All { all_splits } else { pair_splits };
            for digit in digits {
                let first_group = self.groups.len();
                for split in splits(grid, digit) {
                    let one = self.node_of_end(split, split.groups[0], first_group);
                    let other = self.node_of_end(split, split.groups[1], first_group);
                    self.premises.push((Premise::House(split.house, digit), [one, other]));
                }
            }
        }
    }

    /// Lists each node's partners, in the order of their nodes and then of their links.
    ///
    /// It is a counting sort in two passes. The first gives each node its partners in the order of the links. The
    /// second goes through those lists node by node and hands each link to the other end, which so gets them in order.
    fn list_partners(&mut self) {
        self.ends = vec![0; self.len().div_ceil(64)];
        let mut starts = vec![0_u32; self.len() + 1];
        for &node in self.premises.iter().flat_map(|(_, ends)| ends) {
            insert(&mut self.ends, node);
            starts[node + 1] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut by_link = vec![(0, Partner::default()); total as usize];
        let mut next = starts.clone();
        for (link, &(_, [one, other])) in (0..).zip(&self.premises) {
            for (own, partner) in [(one, other), (other, one)] {
                by_link[next[own] as usize] = (partner, Partner { node: own as u32, link });
                next[own] += 1;
            }
        }
        self.strong = vec![Partner::default(); total as usize];
        next.copy_from_slice(&starts);
        for (node, partner) in by_link {
            self.strong[next[node] as usize] = partner;
            next[node] += 1;
        }
        self.strong_from = starts;
    }

    pub(in crate::logic) fn len(&self) -> usize {
        self.candidates.len() + self.groups.len()
    }

    /// Returns the work of following one node's links.
    pub(in crate::logic) fn cost(&self) -> usize {
        self.ends.len()
    }

    /// Returns the nodes that have a strong link.
    pub(in crate::logic) fn ends(&self) -> impl Iterator<Item = usize> {
        members(self.ends.iter().copied())
    }

    pub(in crate::logic) fn is_end(&self, node: usize) -> bool {
        has(&self.ends, node)
    }

    /// Makes `set` every end but this one.
    pub(in crate::logic) fn ends_but(&self, node: usize, set: &mut Vec<u64>) {
        set.clone_from(&self.ends);
        set[node / 64] &= !(1 << (node % 64));
    }

    pub(in crate::logic) fn strong(&self, node: usize) -> &[Partner] {
        &self.strong[self.strong_from[node] as usize..self.strong_from[node + 1] as usize]
    }

    pub(in crate::logic) fn weak(&self, node: usize) -> &[u64] {
        &self.weak.row(node)[..self.ends.len()]
    }

    /// Moves the members of `set` that this node rules out to `visit`.
    pub(in crate::logic) fn take_weak(&self, node: usize, set: &mut [u64], mut visit: impl FnMut(usize)) {
        for (at, (set, weak)) in set.iter_mut().zip(self.weak(node)).enumerate() {
            let mut taken = std::mem::replace(set, *set & !weak) & weak;
            while taken != 0 {
                visit(at * 64 + taken.trailing_zeros() as usize);
                taken &= taken - 1;
            }
        }
    }

    pub(in crate::logic) fn are_weakly_linked(&self, one: usize, other: usize) -> bool {
        has(self.weak(one), other)
    }

    /// Tells whether the two rule out something in common. A loop that concludes anything has such a joint.
    pub(in crate::logic) fn have_common_victim(&self, start: usize, end: usize) -> bool {
        self.weak.meets(start, self.weak.row(end).as_chunks().0)
    }

    pub(in crate::logic) fn ruled_out_by_both(&self, one: usize, other: usize) -> impl Iterator<Item = Candidate> {
        let both = self.weak(one).iter().zip(self.weak(other)).map(|(one, other)| one & other);
        members(both).map_while(|node| self.candidate(node))
    }

    /// Returns the node's candidate, or `None` for a group.
    pub(in crate::logic) fn candidate(&self, node: usize) -> Option<Candidate> {
        self.candidates.get(node).copied()
    }

    pub(in crate::logic) fn end(&self, node: usize) -> End {
        self.candidate(node).map(End::from).unwrap_or_else(|| {
            let group = self.groups[node - self.candidates.len()];
            End { digit: group.digit, cells: group.cells(self.grid.shape).collect() }
        })
    }

    pub(in crate::logic) fn link(&self, link: usize, from: usize, to: usize) -> Link {
        Link { premises: smallvec![self.premises[link].0], ends: [self.end(from), self.end(to)] }
    }
}
