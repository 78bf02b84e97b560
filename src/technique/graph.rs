//! A grid's strong and weak links, as a graph that chains can be searched in.

use super::links::splits;
use crate::deduction::{End, Link, Premise};
use crate::grid::{Candidate, Cell, Digit, Grid, House, Places};

/// Which strong links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// A digit's two places, and the chain keeps to that digit.
    InHouses,
    /// A cell's two candidates, and the chain starts and ends on one digit.
    InCells,
    /// Both kinds, and groups of places too.
    All,
}

/// Several places of a digit that share a box and a line, named by the line.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Group {
    line: House,
    places: Places,
    digit: Digit,
}

/// Nodes are numbered: first every candidate, then every group. Sets of them are rows of bits.
pub(super) struct Graph<'a> {
    grid: &'a Grid,
    links: Links,
    candidates: Vec<Candidate>,
    /// Each candidate's node, by cell and digit.
    nodes: Vec<u16>,
    groups: Vec<Group>,
    premises: Vec<Premise>,
    /// Each node's partners and the links that join them, node after node.
    strong: Vec<(usize, usize)>,
    strong_from: Vec<usize>,
    words: usize,
    ends: Vec<u64>,
    /// For each end, the nodes that cannot be true with it.
    weak: Vec<u64>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(grid: &'a Grid, links: Links) -> Self {
        let size = grid.shape.size;
        let candidates: Vec<Candidate> = grid.candidates().collect();
        let mut nodes = vec![0; grid.shape.cell_count() * size];
        for (node, candidate) in candidates.iter().enumerate() {
            nodes[candidate.cell.index() * size + candidate.digit.index()] = node as u16;
        }
        let (groups, premises, strong, strong_from) = Default::default();
        let (ends, weak) = Default::default();
        let mut graph =
            Self { grid, links, candidates, nodes, groups, premises, strong, strong_from, words: 0, ends, weak };
        graph.add_strong_links();
        graph.add_weak_links();
        graph
    }

    fn node(&self, candidate: Candidate) -> usize {
        usize::from(self.nodes[candidate.cell.index() * self.grid.shape.size + candidate.digit.index()])
    }

    fn group_node(&mut self, digit: Digit, mut cells: impl Iterator<Item = Cell> + Clone) -> Option<usize> {
        let (shape, all, first) = (self.grid.shape, cells.clone(), cells.next()?);
        let Some(line) = cells.next().and_then(|second| shape.shared_house(first, second)) else {
            return Some(self.node(first.with(digit)));
        };
        let group = Group { line, digit, places: all.map(|cell| shape.place(cell, line.kind)).collect() };
        let known = self.groups.iter().rposition(|known| *known == group).unwrap_or(self.groups.len());
        if known == self.groups.len() {
            self.groups.push(group);
        }
        Some(self.candidates.len() + known)
    }

    fn add_strong_links(&mut self) {
        let (grid, mut joins) = (self.grid, Vec::new());
        let mut join = |premises: &mut Vec<Premise>, premise, [one, other]: [usize; 2]| {
            joins.extend([(one, other, premises.len()), (other, one, premises.len())]);
            premises.push(premise);
        };
        for cell in grid.open_cells().filter(|_| self.links != Links::InHouses) {
            if let Some(digits) = grid.marks(cell).pair() {
                let ends = digits.map(|digit| self.node(cell.with(digit)));
                join(&mut self.premises, Premise::Cell(cell), ends);
            }
        }
        let links = self.links;
        for digit in grid.shape.digits().iter().filter(|_| links != Links::InCells) {
            for split in splits(grid, digit, links == Links::All) {
                if let [Some(one), Some(other)] = [0, 1].map(|end| self.group_node(digit, split.cells(grid.shape, end)))
                {
                    join(&mut self.premises, Premise::House(split.house, digit), [one, other]);
                }
            }
        }
        joins.sort_unstable();
        self.words = self.len().div_ceil(64);
        self.ends = vec![0; self.words];
        self.strong_from = vec![0; self.len() + 1];
        for &(from, to, link) in &joins {
            insert(&mut self.ends, from);
            self.strong.push((to, link));
            self.strong_from[from + 1] += 1;
        }
        for node in 0..self.len() {
            self.strong_from[node + 1] += self.strong_from[node];
        }
    }

    fn add_weak_links(&mut self) {
        let (grid, words, count) = (self.grid, self.words, self.candidates.len());
        let mut weak = vec![0; if self.strong.is_empty() { 0 } else { self.len() * words }];
        for node in self.ends() {
            let row = &mut weak[node * words..][..words];
            if let Some(Candidate { cell, digit }) = self.candidate(node) {
                let peers = grid.shape.houses_of(cell).into_iter().flat_map(|house| grid.cells_for(house, digit));
                peers.filter(|&peer| peer != cell).for_each(|peer| insert(row, self.node(peer.with(digit))));
                if self.links == Links::All {
                    grid.marks(cell).without(digit).iter().for_each(|other| insert(row, self.node(cell.with(other))));
                }
            } else {
                let (group, cells) = (self.groups[node - count], self.end(node).cells);
                let houses = [group.line, grid.shape.houses_of(cells[0])[2]].into_iter();
                let peers =
                    houses.flat_map(|house| grid.cells_for(house, group.digit)).filter(|peer| !cells.contains(peer));
                peers.for_each(|peer| insert(row, self.node(peer.with(group.digit))));
            }
        }
        for (at, group) in self.groups.iter().enumerate() {
            let members = grid.shape.cells_at(group.line, group.places).map(|cell| self.node(cell.with(group.digit)));
            for node in self.ends().filter(|&node| self.digit(node) == group.digit) {
                let row = &mut weak[node * words..][..words];
                if members.clone().all(|member| has(row, member)) {
                    insert(row, count + at);
                }
            }
        }
        self.weak = weak;
    }

    pub(super) fn len(&self) -> usize {
        self.candidates.len() + self.groups.len()
    }

    /// The work of following one node's links.
    pub(super) fn cost(&self) -> usize {
        self.words
    }

    /// The nodes that have a strong link.
    pub(super) fn ends(&self) -> impl Iterator<Item = usize> {
        members(self.ends.iter().copied())
    }

    /// Makes `set` every end but this one.
    pub(super) fn ends_but(&self, node: usize, set: &mut Vec<u64>) {
        set.clone_from(&self.ends);
        set[node / 64] &= !(1 << (node % 64));
    }

    pub(super) fn strong(&self, node: usize) -> &[(usize, usize)] {
        &self.strong[self.strong_from[node]..self.strong_from[node + 1]]
    }

    fn weak(&self, node: usize) -> &[u64] {
        &self.weak[node * self.words..][..self.words]
    }

    /// Moves the members of `set` that this node rules out to `visit`.
    pub(super) fn take_weak(&self, node: usize, set: &mut [u64], visit: impl FnMut(usize)) {
        let taken = set.iter_mut().zip(self.weak(node)).map(|(set, weak)| std::mem::replace(set, *set & !weak) & weak);
        members(taken).for_each(visit);
    }

    pub(super) fn are_weakly_linked(&self, one: usize, other: usize) -> bool {
        has(self.weak(one), other)
    }

    /// A quick test of whether a chain between these ends could conclude anything.
    pub(super) fn may_conclude(&self, start: usize, end: usize) -> bool {
        self.weak(start).iter().zip(self.weak(end)).any(|(one, other)| one & other != 0)
            || self.are_weakly_linked(start, end)
    }

    pub(super) fn ruled_out_by_both(&self, one: usize, other: usize) -> impl Iterator<Item = Candidate> {
        let both = self.weak(one).iter().zip(self.weak(other)).map(|(one, other)| one & other);
        members(both).map_while(|node| self.candidate(node))
    }

    /// `None` for a group.
    pub(super) fn candidate(&self, node: usize) -> Option<Candidate> {
        self.candidates.get(node).copied()
    }

    fn digit(&self, node: usize) -> Digit {
        self.candidate(node).map_or_else(|| self.groups[node - self.candidates.len()].digit, |one| one.digit)
    }

    fn end(&self, node: usize) -> End {
        self.candidate(node).map(End::from).unwrap_or_else(|| {
            let group = self.groups[node - self.candidates.len()];
            End { digit: group.digit, cells: self.grid.shape.cells_at(group.line, group.places).collect() }
        })
    }

    pub(super) fn link(&self, link: usize, from: usize, to: usize) -> Link {
        Link { premises: vec![self.premises[link]], ends: [self.end(from), self.end(to)] }
    }
}

fn insert(set: &mut [u64], node: usize) {
    set[node / 64] |= 1 << (node % 64);
}

fn has(set: &[u64], node: usize) -> bool {
    set[node / 64] >> (node % 64) & 1 != 0
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(at, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(at * 64 + bit)
        })
    })
}
