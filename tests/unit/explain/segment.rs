use super::*;
use crate::samples;

fn tangle(one: [(usize, usize); 2], other: [(usize, usize); 2]) -> bool {
    let shape = samples::shape("3x3", false);
    let [one, other] =
        [one, other].map(|ends| Segment::between(shape, ends.map(|(row, column)| shape.cell(row, column))));
    assert_eq!(one.tangles_with(&other), other.tangles_with(&one));
    one.tangles_with(&other)
}

#[test]
fn segments_may_share_one_end() {
    assert!(!tangle([(0, 0), (0, 8)], [(0, 8), (8, 8)]));
    assert!(!tangle([(0, 0), (0, 8)], [(0, 0), (1, 2)]));
    assert!(!tangle([(0, 0), (0, 8)], [(1, 0), (1, 8)]));
}

#[test]
fn a_segment_may_not_pass_an_end_or_run_beside_another_or_cross_it() {
    assert!(tangle([(4, 0), (4, 8)], [(0, 4), (8, 4)]));
    assert!(tangle([(0, 0), (0, 8)], [(0, 4), (8, 4)]));
    assert!(tangle([(0, 0), (0, 8)], [(0, 8), (0, 0)]));
    assert!(tangle([(0, 0), (0, 1)], [(0, 0), (0, 1)]));
    assert!(tangle([(0, 0), (2, 1)], [(1, 1), (1, 8)]));
    assert!(tangle([(0, 0), (2, 2)], [(1, 0), (1, 8)]));
}
